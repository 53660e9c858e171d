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
    Floor(Box<Node>),
    /// An operator, and what is on its left and right.
    Binary(char, Box<[Node; 2]>),
}

impl Expr {
    pub fn number(value: f32) -> Self {
        Self {
            text: None,
            root: Node::Number(value),
        }
    }

    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        Ok(Self {
            text: Some(text.into()),
            root: parse(text)?,
        })
    }

    /// `lookup` gives the value of a name, and is asked from left to right.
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
    fn binary(left: Self, operator: char, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    fn evaluate(&self, lookup: &mut dyn FnMut(&str) -> f32) -> f32 {
        let value = match self {
            Self::Number(value) => *value,
            Self::Name(name) => lookup(name),
            Self::Sine(degrees) => math::down(degrees.evaluate(lookup)).x,
            Self::Floor(number) => libm::floorf(number.evaluate(lookup)),
            Self::Binary(operator, sides) => {
                let [left, right] = &**sides;
                let left = left.evaluate(lookup);
                let right = right.evaluate(lookup);
                match operator {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    '/' | '%' if right == 0.0 => 0.0,
                    '/' => left / right,
                    _ => libm::fmodf(left, right),
                }
            }
        };
        value.clamp(-MAX_VALUE, MAX_VALUE)
    }
}

/// A recursive-descent parser.
struct Parser<'a> {
    /// The text that is left. After a failure, it starts at what could not be read.
    rest: &'a str,
}

impl Parser<'_> {
    /// Takes the next symbol, if it is one of `symbols`.
    fn eat(&mut self, symbols: &str) -> Option<char> {
        self.rest = self.rest.trim_start();
        let next = self.rest.chars().next()?;
        if !symbols.contains(next) {
            return None;
        }
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Operands with one of `operators` between each two, grouped from the left.
    fn chain(&mut self, operators: &str, operand: fn(&mut Self) -> Option<Node>) -> Option<Node> {
        let mut left = operand(self)?;
        while let Some(operator) = self.eat(operators) {
            let right = operand(self)?;
            left = Node::binary(left, operator, right);
        }
        Some(left)
    }

    fn sum(&mut self) -> Option<Node> {
        self.chain("+-", Self::product)
    }

    fn product(&mut self) -> Option<Node> {
        self.chain("*/%", Self::atom)
    }

    fn atom(&mut self) -> Option<Node> {
        let opening = self.eat("-(");
        match opening {
            Some('-') => {
                let negated = self.atom()?;
                Some(Node::binary(Node::Number(0.0), '-', negated))
            }
            Some(_) => {
                let bracketed = self.sum()?;
                self.eat(")")?;
                Some(bracketed)
            }
            None => self.word(),
        }
    }

    /// A number, a name, or `sin` or `floor` and what it is taken of.
    fn word(&mut self) -> Option<Node> {
        let is_in_word = |letter: char| letter.is_alphanumeric() || "._".contains(letter);
        let end = self.rest.find(|letter| !is_in_word(letter));
        let (word, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));

        if word == "sin" {
            self.rest = after;
            let degrees = self.atom()?;
            return Some(Node::Sine(Box::new(degrees)));
        }

        // Without its bracket, it is the name of a parameter.
        if word == "floor" && after.trim_start().starts_with('(') {
            self.rest = after;
            return Some(Node::Floor(Box::new(self.atom()?)));
        }

        let node = match word.chars().next()? {
            '0'..='9' | '.' => Node::Number(word.parse().ok()?),
            _ => Node::Name(word.into()),
        };
        self.rest = after;
        Some(node)
    }
}

fn parse(text: &str) -> Result<Node, String> {
    if text.len() > MAX_CHARS {
        return Err(format!("a formula is limited to {MAX_CHARS} characters"));
    }

    let mut parser = Parser { rest: text };
    let root = parser.sum();
    let rest = parser.rest.trim();
    if !rest.is_empty() {
        return Err(format!(
            "cannot read the formula from `{rest}`; expected numbers, names, + - * / %, sin, floor and \
             brackets"
        ));
    }
    root.ok_or_else(|| format!("the formula `{text}` ends too soon"))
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
        // Adding zero turns -0 into 0.
        Ok(Expr::number(value as f32 + 0.0))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Expr, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Expr, E> {
        self.visit_f64(value as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Expr, E> {
        Expr::parse(text).map_err(E::custom)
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
        self.root.audit(audit);
    }
}

impl Audited for Node {
    fn audit(&self, audit: &mut Audit) {
        match self {
            Self::Number(_) => {}
            Self::Name(name) => audit_name(name, audit),
            Self::Sine(inner) | Self::Floor(inner) => inner.audit(audit),
            Self::Binary(_, sides) => {
                for side in sides.iter() {
                    side.audit(audit);
                }
            }
        }
    }
}

fn audit_name(name: &str, audit: &mut Audit) {
    let parameters = audit.parameters.iter().map(String::as_str);
    let valid: Vec<&str> = VARIABLES.into_iter().chain(parameters).collect();
    if !valid.contains(&name) {
        audit.fail(unknown("name", name, valid));
    }
}
