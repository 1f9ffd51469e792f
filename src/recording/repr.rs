//! Writes recorded values as Python's `repr` would.

use std::fmt::Write;

use super::{Cell, Kind, Label, Object, ObjectId, State, Value};

/// Python's own `repr` gives up at about this depth.
const DEEPEST: usize = 1000;

/// Lists that share rows can stand for more text than fits in memory.
const LONGEST: usize = 50_000_000;

impl State<'_> {
    pub fn repr(&self, value: Value) -> String {
        self.preview(value, LONGEST)
    }

    /// `repr`, cut with an ellipsis after `limit` characters.
    pub fn preview(&self, value: Value, limit: usize) -> String {
        let mut writer = Writer { state: self, out: String::new(), open: Vec::new(), limit };
        writer.value(value);
        if let Some((cut, _)) = writer.out.char_indices().nth(limit) {
            writer.out.truncate(cut);
            writer.out.push('…');
        }
        writer.out
    }

    /// A preview in which a string goes without its quotes.
    pub fn bare(&self, value: Value, limit: usize) -> String {
        match self.get(value).filter(|object| object.kind == Kind::Text) {
            Some(text) if text.label.text().chars().take(limit).all(is_printable) && !text.label.text().is_empty() => {
                crate::text::shorten(text.label.text(), limit)
            }
            _ => self.preview(value, limit),
        }
    }

    /// A preview of what a cell holds, which may be one character of a string.
    pub fn preview_cell(&self, cell: Cell, limit: usize) -> Option<String> {
        let object = self.object(cell.object);
        match object.kind {
            Kind::Text => object.label.text().chars().nth(cell.slot).map(|character| quote(&character.to_string())),
            _ => object.items.get(cell.slot).map(|&value| self.preview(value, limit)),
        }
    }

    /// The name of a value's type, where it is known.
    pub fn type_name(&self, value: Value) -> String {
        let name = match value {
            Value::Unbound | Value::None => "None",
            Value::Bool(_) => "bool",
            Value::Int(_) => "int",
            Value::Float(_) => "float",
            Value::Ref(id) => {
                let object = self.object(id);
                match object.kind {
                    Kind::Text => "str",
                    Kind::Class => "class",
                    Kind::Literal | Kind::Code | Kind::Opaque | Kind::Frame => "object",
                    _ if object.label != Label::Plain => return object.label.text().to_owned(),
                    Kind::List => "list",
                    Kind::Tuple => "tuple",
                    Kind::Deque => "deque",
                    Kind::Set => "set",
                    Kind::FrozenSet => "frozenset",
                    Kind::Dict | Kind::Instance => "dict",
                }
            }
        };
        name.to_owned()
    }
}

struct Writer<'a> {
    state: &'a State<'a>,
    out: String,
    /// The containers being written, to notice one that holds itself.
    open: Vec<ObjectId>,
    limit: usize,
}

impl Writer<'_> {
    fn value(&mut self, value: Value) {
        match value {
            Value::Unbound => {}
            Value::None => self.out.push_str("None"),
            Value::Bool(true) => self.out.push_str("True"),
            Value::Bool(false) => self.out.push_str("False"),
            Value::Int(number) => self.out.push_str(&number.to_string()),
            Value::Float(bits) => self.out.push_str(&float(f64::from_bits(bits))),
            Value::Ref(id) => self.object(id, &self.state.object(id)),
        }
    }

    fn object(&mut self, id: ObjectId, object: &Object) {
        let label = object.label.text();
        let (name, open, close) = match object.kind {
            Kind::Text => {
                let end = label.floor_char_boundary(self.limit.saturating_mul(4).saturating_add(4));
                return self.out.push_str(&quote(&label[..end]));
            }
            Kind::Literal | Kind::Code | Kind::Opaque | Kind::Frame => return self.out.push_str(label),
            Kind::Instance => return self.out.push_str(&format!("<{label} object>")),
            Kind::Class => return self.out.push_str(&format!("<class {label}>")),
            Kind::Dict if object.items.is_empty() && matches!(object.label, Label::Name(_) | Label::Counter(_)) => {
                return self.out.push_str(&format!("{label}()"));
            }
            Kind::Set | Kind::FrozenSet if object.items.is_empty() => {
                return self.out.push_str(&format!("{}()", self.state.type_name(Value::Ref(id))));
            }
            Kind::List => (label, "[", "]"),
            Kind::Tuple if !label.is_empty() => (label, "", ""),
            Kind::Tuple => ("", "(", if object.items.len() == 1 { ",)" } else { ")" }),
            Kind::Deque => (if label.is_empty() { "deque" } else { label }, "[", "]"),
            Kind::FrozenSet => ("frozenset", "{", "}"),
            Kind::Set | Kind::Dict => (label, "{", "}"),
        };
        if !name.is_empty() {
            self.out.push_str(name);
            self.out.push('(');
        }
        if let Label::DefaultDict(factory) = &object.label {
            self.out.extend([factory, ", "]);
        }
        self.out.push_str(open);
        if self.open.contains(&id) || self.open.len() >= DEEPEST {
            self.out.push_str("...");
            self.out.push_str(close.trim_start_matches(','));
        } else {
            self.open.push(id);
            self.items(object);
            self.open.pop();
            self.out.push_str(close);
        }
        if let Label::Bounded(deque) = &object.label {
            self.out.push_str(&format!(", maxlen={}", deque.1));
        }
        if !name.is_empty() {
            self.out.push(')');
        }
    }

    fn items(&mut self, object: &Object) {
        let mut fields = match &object.label {
            Label::NamedTuple(tuple) => tuple.fields.iter(),
            _ => [].iter(),
        };
        let ranked = matches!(object.label, Label::Counter(_)).then(|| most_common(object, self.limit)).flatten();
        for (slot, &item) in ranked.as_ref().unwrap_or(&object.items).iter().enumerate() {
            // A character takes up to four bytes.
            if self.out.len() / 4 > self.limit {
                return;
            }
            if slot > 0 {
                self.out.push_str(if object.kind == Kind::Dict && slot % 2 == 1 { ": " } else { ", " });
            }
            if let Some(field) = fields.next() {
                self.out.extend([field, "="]);
            }
            self.value(item);
        }
    }
}

/// The keys and values of a `Counter`'s first entries by count. `None` unless all counts are numbers.
fn most_common(counter: &Object, wanted: usize) -> Option<Vec<Value>> {
    let counts = counter.entries().map(|(slot, _, count)| Some((count.number()?, slot)));
    let mut counts: Vec<_> = counts.collect::<Option<_>>()?;
    let order = |a: &(f64, usize), b: &(f64, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    if counts.len() > wanted {
        counts.select_nth_unstable_by(wanted, order);
        counts.truncate(wanted + 1);
    }
    counts.sort_unstable_by(order);
    Some(counts.iter().flat_map(|&(_, slot)| [counter.items[slot - 1], counter.items[slot]]).collect())
}

pub fn float(number: f64) -> String {
    if number.is_nan() {
        return "nan".to_owned();
    }
    let size = number.abs();
    if size == 0.0 || size.is_infinite() || (1e-4..1e16).contains(&size) {
        return format!("{number:?}");
    }
    let text = format!("{number:e}");
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}

/// A string as Python would write it.
pub fn quote(text: &str) -> String {
    let mark = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let mut out = String::from(mark);
    for character in text.chars() {
        let code = u32::from(character);
        // Writing to a string cannot fail.
        let _ = match character {
            '\n' => write!(out, "\\n"),
            '\r' => write!(out, "\\r"),
            '\t' => write!(out, "\\t"),
            _ if character == mark || character == '\\' => write!(out, "\\{character}"),
            _ if is_printable(character) => write!(out, "{character}"),
            _ if code <= 0xff => write!(out, "\\x{code:02x}"),
            _ if code <= 0xffff => write!(out, "\\u{code:04x}"),
            _ => write!(out, "\\U{code:08x}"),
        };
    }
    out.push(mark);
    out
}

/// Rust escapes the same characters as Python, once it is past the start of a string.
pub fn is_printable(character: char) -> bool {
    matches!(character, ' '..='~') || format!("a{character}").escape_debug().count() == 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_read_as_in_python() {
        let numbers = [0.1, -0.0, 3.0, 1e15, 1e16, 1.5e-5, 1e100, f64::NEG_INFINITY, f64::NAN];
        let expected = ["0.1", "-0.0", "3.0", "1000000000000000.0", "1e+16", "1.5e-05", "1e+100", "-inf", "nan"];
        assert_eq!(numbers.map(float), expected);
    }

    #[test]
    fn strings_read_as_in_python() {
        assert_eq!(quote("it's"), "\"it's\"");
        assert_eq!(quote("'\"\\\n"), r#"'\'"\\\n'"#);
        assert_eq!(quote("zażółć 你好 e\u{301}\u{a0}\u{200b}"), "'zażółć 你好 e\u{301}\\xa0\\u200b'");
    }
}
