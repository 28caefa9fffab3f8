//! The fields of a file that this release does not know. They are written back as they were read.

use std::sync::Arc;

use serde::Serialize;
use toml::{Table, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unknown(Option<Arc<Table>>);

impl Unknown {
    /// All that `text` has, and that `known`, which was read from it, would not write.
    pub fn of(text: &str, known: &impl Serialize) -> Self {
        let (Ok(file), Ok(known)) = (text.parse(), Table::try_from(known)) else {
            return Self(None);
        };
        Self(Some(without(file, &known)).filter(|rest| !rest.is_empty()).map(Arc::new))
    }

    pub fn written_with(&self, known: &impl Serialize) -> Result<String, toml::ser::Error> {
        if let Some(unknown) = &self.0
            && let Ok(mut file) = Table::try_from(known)
        {
            merge(&mut file, unknown);
            return toml::to_string(&file);
        }
        toml::to_string(known)
    }
}

fn without(file: Table, known: &Table) -> Table {
    let rest = |(key, value): (String, Value)| match (value, known.get(&key)) {
        (Value::Table(inner), Some(Value::Table(known))) => {
            let inner = without(inner, known);
            (!inner.is_empty()).then(|| (key, inner.into()))
        }
        (value, None) => Some((key, value)),
        _ => None,
    };
    file.into_iter().filter_map(rest).collect()
}

fn merge(file: &mut Table, unknown: &Table) {
    for (key, value) in unknown {
        match (file.get_mut(key), value) {
            (Some(Value::Table(inner)), Value::Table(more)) => merge(inner, more),
            (Some(_), _) => {}
            (None, _) => drop(file.insert(key.clone(), value.clone())),
        }
    }
}
