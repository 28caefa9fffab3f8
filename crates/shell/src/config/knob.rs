//! One setting, described once for the config, the flags and the forms.

use std::fmt;

use arcade_engine::{capitalised, listed};
use serde::Serialize;

use crate::text::{choose, plain_name};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Whole(u64),
    Number(f64),
    Word(&'static str),
    Switch(bool),
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Whole(number as u64)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Switch(on) => f.write_str(if *on { "on" } else { "off" }),
        }
    }
}

/// What a knob can be on its own. A game may refuse a combination of its knobs as well.
#[derive(Clone, Copy)]
pub enum Kind {
    Whole { min: u64, max: u64 },
    PowerOfTwo,
    OneOf(&'static [u64]),
    Number { min: f64, max: f64, step: f64 },
    Word(fn() -> Vec<&'static str>),
    Switch,
}

#[derive(Clone, Copy)]
pub struct Knob {
    pub key: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    /// What a form calls the knob, where its key would puzzle a player.
    label: Option<&'static str>,
}

impl Knob {
    pub const fn new(key: &'static str, kind: Kind, about: &'static str) -> Self {
        Self { key, about, kind, label: None }
    }

    pub const fn labelled(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    /// The knob's name in a form.
    pub fn label(&self) -> String {
        capitalised(self.label.unwrap_or(self.key).replace('_', " "))
    }

    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let key = self.key;
        let text = text.trim();
        let whole = parse_number(text).filter(|n| *n >= 0.0 && n.fract() == 0.0).map(|n| n as u64);
        match self.kind {
            Kind::Whole { min, max } => match whole {
                Some(whole) if (min..=max).contains(&whole) => Ok(Value::Whole(whole)),
                _ => Err(format!("`{key}` must be a whole number from {min} to {max}.")),
            },
            Kind::PowerOfTwo => match whole {
                Some(whole) if whole.is_power_of_two() => Ok(Value::Whole(whole)),
                _ => Err(format!("`{key}` must be a power of two, such as 512 or 2048.")),
            },
            Kind::OneOf(allowed) => match whole {
                Some(whole) if allowed.contains(&whole) => Ok(Value::Whole(whole)),
                _ => Err(format!("`{key}` must be {}.", listed(allowed, "or"))),
            },
            Kind::Number { min, max, .. } => match parse_number(text) {
                Some(number) if (min..=max).contains(&number) => Ok(Value::Number(number)),
                _ => Err(format!("`{key}` must be a number from {min} to {max}.")),
            },
            Kind::Word(words) => choose(text, &words())
                .map(|index| Value::Word(words()[index]))
                .map_err(|why| format!("That is no value of `{key}`. {why}")),
            Kind::Switch => match plain_name(text).as_str() {
                "true" | "on" | "yes" => Ok(Value::Switch(true)),
                "false" | "off" | "no" => Ok(Value::Switch(false)),
                _ => Err(format!("`{key}` must be true or false.")),
            },
        }
    }

    /// The value that a form shows where nothing has set one.
    pub fn least(&self) -> Value {
        match self.kind {
            Kind::Whole { min, .. } => Value::Whole(min),
            Kind::PowerOfTwo => Value::Whole(1),
            Kind::OneOf(allowed) => Value::Whole(allowed[0]),
            Kind::Number { min, .. } => Value::Number(min),
            Kind::Word(words) => Value::Word(words()[0]),
            Kind::Switch => Value::Switch(false),
        }
    }

    /// The value `steps` further on. Numbers stop at their ends, and words go round.
    pub fn step(&self, value: Value, steps: i32) -> Value {
        match (self.kind, value) {
            (Kind::Whole { min, max }, Value::Whole(n)) => {
                Value::Whole(n.saturating_add_signed(steps.into()).clamp(min, max))
            }
            (Kind::PowerOfTwo, Value::Whole(n)) => {
                Value::Whole(1 << n.trailing_zeros().saturating_add_signed(steps).min(40))
            }
            (Kind::OneOf(allowed), Value::Whole(n)) => {
                let index = allowed.iter().position(|&known| known == n).unwrap_or(0);
                let next = index.saturating_add_signed(steps as isize).min(allowed.len() - 1);
                Value::Whole(allowed[next])
            }
            (Kind::Number { min, max, step }, Value::Number(n)) => {
                let next = (n + step * f64::from(steps)).clamp(min, max);
                Value::Number((next * 1000.0).round() / 1000.0)
            }
            (Kind::Word(words), Value::Word(word)) => {
                let words = words();
                let index = words.iter().position(|&known| known == word).unwrap_or(0) as i32;
                Value::Word(words[(index + steps).rem_euclid(words.len() as i32) as usize])
            }
            (_, Value::Switch(on)) => Value::Switch(!on),
            _ => value,
        }
    }
}

/// Reads `0.17`, `0,17` or `17%`, but not `1,024`, which could be a thousand or one.
fn parse_number(text: &str) -> Option<f64> {
    let (digits, scale) = match text.strip_suffix('%') {
        Some(digits) => (digits.trim(), 100.0),
        None => (text, 1.0),
    };
    let digits = match digits.split_once(',') {
        Some((whole, part)) if part.len() != 3 || whole == "0" => format!("{whole}.{part}"),
        _ => digits.into(),
    };
    Some(digits.parse::<f64>().ok()? / scale)
}

/// Values under their knobs' keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values(Vec<(&'static str, Value)>);

impl Values {
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, Value)> {
        self.0.iter().copied()
    }

    pub fn get(&self, knob: &Knob) -> Option<Value> {
        self.iter().find(|(key, _)| *key == knob.key).map(|(_, value)| value)
    }

    pub fn set(&mut self, knob: &Knob, value: Value) {
        match self.0.iter_mut().find(|(key, _)| *key == knob.key) {
            Some((_, known)) => *known = value,
            None => self.0.push((knob.key, value)),
        }
    }

    pub fn whole(&self, knob: &Knob) -> Option<u64> {
        if let Value::Whole(number) = self.get(knob)? { Some(number) } else { None }
    }

    pub fn count(&self, knob: &Knob) -> Option<usize> {
        self.whole(knob)?.try_into().ok()
    }

    pub fn number(&self, knob: &Knob) -> Option<f64> {
        if let Value::Number(number) = self.get(knob)? { Some(number) } else { None }
    }

    pub fn word(&self, knob: &Knob) -> Option<&'static str> {
        if let Value::Word(word) = self.get(knob)? { Some(word) } else { None }
    }

    pub fn is_on(&self, knob: &Knob) -> bool {
        self.get(knob) == Some(Value::Switch(true))
    }
}

impl FromIterator<(Knob, Value)> for Values {
    fn from_iter<I: IntoIterator<Item = (Knob, Value)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(knob, value)| (knob.key, value)).collect())
    }
}
