//! A TOML file that a person wrote, read so that every complaint can show its line.

use std::collections::HashSet;
use std::fmt;
use std::io::ErrorKind;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::lines::{advice_on_encoding, decode, is_garbled, read_at_most};
use super::words::{choose, plain_name};

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    file: String,
    /// The line's number and its text.
    line: Option<(usize, String)>,
    message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.line {
            Some((number, text)) => {
                write!(f, "{}, line {number}:\n    {text}\n{}", self.file, self.message)
            }
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

impl std::error::Error for Problem {}

#[derive(Clone, PartialEq)]
pub struct Document {
    file: String,
    text: String,
}

impl Document {
    pub fn new(file: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        // A word processor's quotes. Where the file is right as it is, they are in its comments.
        if !text.is_ascii() && DeTable::parse(&text).is_err() {
            text = text.replace(['“', '”', '„', '«', '»'], "\"").replace(['‘', '’', '‚'], "'");
        }
        Self { file: file.into(), text }
    }

    /// Reads the file at `path`. None if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>, Problem> {
        let file = path.display().to_string();
        match read_at_most(path, 1) {
            Ok(bytes) => Ok(Some(Self::new(file, decode(&bytes)))),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(Problem { file, line: None, message: error.to_string() }),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The entries at the top level, in the file's order.
    pub fn entries(&self) -> Result<Vec<Entry<'_>>, Problem> {
        let table = DeTable::parse(&self.text).map_err(|error| {
            let advice = "A setting is written key = value, with words in \"quotes\", \
                          and numbers like 0.17.";
            let message = format!("This is not valid TOML: {}. {advice}", error.message());
            self.problem(error.span().unwrap_or_default().start, message)
        })?;
        self.entries_of(table.into_inner())
    }

    /// The entries at the top level, and those in `section` as if they stood there too.
    pub fn entries_with(&self, section: &str) -> Result<Vec<Entry<'_>>, Problem> {
        let mut entries = self.entries()?;
        if let Some(index) = entries.iter().position(|entry| plain_name(&entry.key) == section) {
            let inner = entries.remove(index).table()?;
            entries.extend(inner);
        }
        refuse_duplicates(entries)
    }

    fn entries_of<'a>(&'a self, table: DeTable<'a>) -> Result<Vec<Entry<'a>>, Problem> {
        let mut entries: Vec<Entry> = table
            .into_iter()
            .map(|(key, value)| Entry {
                document: self,
                offset: key.span().start,
                key: key.into_inner().into_owned(),
                value: value.into_inner(),
            })
            .collect();
        entries.sort_unstable_by_key(|entry| entry.offset);
        let is_spoilt =
            |entry: &&Entry| is_garbled(&entry.key) || entry.value.as_str().is_some_and(is_garbled);
        if let Some(entry) = entries.iter().find(is_spoilt) {
            return Err(entry.problem("This holds a character that cannot be read."));
        }
        refuse_duplicates(entries)
    }

    fn problem(&self, offset: usize, message: String) -> Problem {
        let before = &self.text.as_bytes()[..offset.min(self.text.trim_end().len())];
        let index = before.iter().filter(|&&byte| byte == b'\n').count();
        let text = self.text.lines().nth(index).unwrap_or_default().trim();
        // A stray byte in a comment does no harm, but UTF-16 without its mark has zeros all over.
        let setting = text.split('#').next().unwrap_or_default();
        let message = if is_garbled(setting) || text.contains('\0') {
            advice_on_encoding(index + 1)
        } else {
            message
        };
        let line = Some((index + 1, text.chars().filter(|&c| c != '\0').take(100).collect()));
        Problem { file: self.file.clone(), line, message }
    }
}

fn refuse_duplicates(entries: Vec<Entry>) -> Result<Vec<Entry>, Problem> {
    let mut seen = HashSet::new();
    match entries.iter().find(|entry| !seen.insert(plain_name(&entry.key))) {
        Some(twice) => Err(twice.problem(format!("`{}` is given twice.", twice.key))),
        None => Ok(entries),
    }
}

/// A key with its value.
pub struct Entry<'a> {
    document: &'a Document,
    offset: usize,
    pub key: String,
    value: DeValue<'a>,
}

impl<'a> Entry<'a> {
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        self.document.problem(self.offset, message.into())
    }

    /// The index of this entry's key in `keys`.
    pub fn among(&self, keys: &[impl AsRef<str>]) -> Result<usize, Problem> {
        let key: String = self.key.chars().take(40).collect();
        choose(&self.key, keys).map_err(|why| self.problem(format!("Unknown key `{key}`. {why}")))
    }

    pub fn table(&self) -> Result<Vec<Self>, Problem> {
        match &self.value {
            DeValue::Table(table) => self.document.entries_of(table.clone()),
            _ => Err(self.problem(format!("`{0}` is a section: write [{0}].", self.key))),
        }
    }

    /// A single value as text, so that `5` and `"5"` are the same.
    pub fn text(&self) -> Result<String, Problem> {
        self.text_of(&self.value)
    }

    /// A list of values, or a single one.
    pub fn list(&self) -> Result<Vec<String>, Problem> {
        match &self.value {
            DeValue::Array(items) => {
                items.iter().map(|item| self.text_of(item.get_ref())).collect()
            }
            _ => Ok(vec![self.text()?]),
        }
    }

    fn text_of(&self, value: &DeValue) -> Result<String, Problem> {
        match value {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix())
            {
                Ok(decimal) => Ok(decimal.to_string()),
                Err(_) => Ok(number.to_string()),
            },
            DeValue::Float(number) => Ok(number.as_str().into()),
            DeValue::Boolean(switch) => Ok(switch.to_string()),
            _ => Err(self.problem(format!("`{}` takes a single word or number.", self.key))),
        }
    }
}
