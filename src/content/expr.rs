//! The arithmetic in bullet patterns: a number, or text such as `"120 + 40 * rank"`.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::audit::{Audit, Audited};
use super::unknown;
use crate::math;

const MAX_CHARS: usize = 200;
/// Every result is held within this, so that no pattern can reach infinity.
const MAX_VALUE: f32 = 1e6;
/// The names that every expression can use.
pub(crate) const VARIABLES: [&str; 3] = ["rank", "rand", "i"];

/// A number that may depend on difficulty, chance and a pattern's parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    /// What was written, unless that was a plain number.
    text: Option<String>,
    root: Node,
}

#[derive(Clone, Debug, PartialEq)]
enum Node {
    Number(f32),
    Name(String),
    Sine(Box<Node>),
    Binary(char, Box<[Node; 2]>),
}

impl Expr {
    pub fn number(value: f32) -> Self {
        Self {
            text: None,
            root: Node::Number(value),
        }
    }

    pub(crate) fn evaluate(&self, lookup: &mut dyn FnMut(&str) -> f32) -> f32 {
        self.root.evaluate(lookup)
    }
}

impl Default for Expr {
    fn default() -> Self {
        Self::number(0.0)
    }
}

impl Node {
    fn evaluate(&self, lookup: &mut dyn FnMut(&str) -> f32) -> f32 {
        let value = match self {
            Self::Number(value) => *value,
            Self::Name(name) => lookup(name),
            Self::Sine(degrees) => math::down(degrees.evaluate(lookup)).x,
            Self::Binary(operator, sides) => {
                let (left, right) = (sides[0].evaluate(lookup), sides[1].evaluate(lookup));
                match operator {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    _ if right == 0.0 => 0.0,
                    '/' => left / right,
                    _ => libm::fmodf(left, right),
                }
            }
        };
        value.clamp(-MAX_VALUE, MAX_VALUE)
    }
}

/// A recursive-descent parser over the text that is left.
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    fn eat(&mut self, symbols: &str) -> Option<char> {
        self.0 = self.0.trim_start();
        let symbol = self
            .0
            .chars()
            .next()
            .filter(|next| symbols.contains(*next))?;
        self.0 = &self.0[1..];
        Some(symbol)
    }

    fn chain(&mut self, operators: &str, operand: fn(&mut Self) -> Option<Node>) -> Option<Node> {
        let mut left = operand(self)?;
        while let Some(operator) = self.eat(operators) {
            left = Node::Binary(operator, Box::new([left, operand(self)?]));
        }
        Some(left)
    }

    fn sum(&mut self) -> Option<Node> {
        self.chain("+-", |parser| parser.chain("*/%", Self::atom))
    }

    fn atom(&mut self) -> Option<Node> {
        match self.eat("-(") {
            Some('-') => {
                return Some(Node::Binary(
                    '-',
                    Box::new([Node::Number(0.0), self.atom()?]),
                ));
            }
            Some(_) => return self.sum().filter(|_| self.eat(")").is_some()),
            None => {}
        }
        let end = self
            .0
            .find(|c: char| !c.is_alphanumeric() && !"._".contains(c))
            .unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at(end);
        let node = match word.chars().next()? {
            '0'..='9' | '.' => Node::Number(word.parse().ok()?),
            _ => Node::Name(word.into()),
        };
        self.0 = rest;
        if word == "sin" {
            Some(Node::Sine(Box::new(self.atom()?)))
        } else {
            Some(node)
        }
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(NumberOrText)
    }
}

struct NumberOrText;

impl Visitor<'_> for NumberOrText {
    type Value = Expr;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a number, or a formula such as \"100 + 20 * rank\"")
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Expr, E> {
        if value.abs() > MAX_VALUE.into() {
            return Err(E::custom(format!(
                "found {value}, expected a number from -{MAX_VALUE} to {MAX_VALUE}"
            )));
        }
        Ok(Expr::number(value as f32 + 0.0))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Expr, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Expr, E> {
        self.visit_f64(value as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Expr, E> {
        if text.len() > MAX_CHARS {
            return Err(E::custom(format!(
                "a formula is limited to {MAX_CHARS} characters"
            )));
        }
        let mut parser = Parser(text);
        match (parser.sum(), parser.0.trim()) {
            (Some(root), "") => Ok(Expr {
                text: Some(text.into()),
                root,
            }),
            (_, "") => Err(E::custom(format!("the formula `{text}` ends too soon"))),
            (_, rest) => Err(E::custom(format!(
                "cannot read the formula from `{rest}`; expected numbers, names, + - * / %, sin and brackets"
            ))),
        }
    }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        match &self.text {
            Some(text) => writer.serialize_str(text),
            None => writer.serialize_f32(self.evaluate(&mut |_| 0.0)),
        }
    }
}

impl JsonSchema for Expr {
    fn schema_name() -> Cow<'static, str> {
        "Formula".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["number", "string"], "maxLength": MAX_CHARS })
    }
}

impl Audited for Expr {
    fn audit(&self, audit: &mut Audit) {
        self.evaluate(&mut |name| {
            let valid: Vec<&str> = VARIABLES
                .into_iter()
                .chain(audit.parameters.iter().map(String::as_str))
                .collect();
            if !valid.contains(&name) {
                audit.fail(unknown("name", name, valid));
            }
            0.0
        });
    }
}
