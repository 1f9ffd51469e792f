//! The format specifications of strings, whole numbers and floats, as in `f"{price:>8,.2f}"`.

use rustpython_vm::builtins::{PyFloat, PyInt, PyStr};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{PyObject, PyResult, VirtualMachine};

use super::replace_method;

/// Rust's own formatting refuses a longer precision.
const MOST_DIGITS: usize = 60_000;

pub fn install(vm: &VirtualMachine) {
    let types = &vm.ctx.types;
    for class in [types.bool_type, types.int_type, types.float_type, types.str_type] {
        replace_method(class, "__format__", format, vm);
    }
}

fn format(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let [value, written] = &arguments.args[..] else { return stock.call(arguments, vm) };
    let written = written.downcast_ref::<PyStr>().and_then(|written| written.to_str());
    let Some(written) = written.filter(|written| !written.is_empty()) else { return stock.call(arguments, vm) };
    let class = value.class().name().to_string();
    let spec = Spec::parse(written, class).map_err(|message| vm.new_value_error(message))?;
    let result = if let Some(number) = value.downcast_ref::<PyInt>() {
        match spec.kind {
            Some('e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%') => spec.float(value.try_float(vm)?.to_f64()),
            _ => spec.whole(&number.as_bigint().to_str_radix(spec.radix())),
        }
    } else if let Some(number) = value.downcast_ref::<PyFloat>() {
        spec.float(number.to_f64())
    } else if let Some(text) = value.downcast_ref::<PyStr>().and_then(|text| text.to_str()) {
        spec.text(text)
    } else {
        return stock.call(arguments, vm);
    };
    if spec.kind == Some('c') && result.is_ok() && !is_character(value, vm) {
        return Err(vm.new_overflow_error("%c arg not in range(0x110000)"));
    }
    result.map(|text| text.to_pyobject(vm)).map_err(|message| vm.new_value_error(message))
}

fn is_character(number: &PyObject, vm: &VirtualMachine) -> bool {
    number.try_to_value(vm).ok().and_then(char::from_u32).is_some()
}

/// `[[fill]align][sign][z][#][0][width][grouping][.precision][type]`
#[derive(Default)]
struct Spec {
    fill: Option<char>,
    align: Option<char>,
    sign: Option<char>,
    no_negative_zero: bool,
    alternate: bool,
    zeros: bool,
    width: usize,
    grouping: Option<char>,
    precision: Option<usize>,
    kind: Option<char>,
    /// The name of the value's type, for messages.
    class: String,
}

/// What has not been read of a specification.
struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn take(&mut self, among: &str) -> Option<char> {
        let first = self.0.chars().next().filter(|&first| among.contains(first))?;
        self.0 = &self.0[first.len_utf8()..];
        Some(first)
    }

    fn number(&mut self) -> Result<Option<usize>, String> {
        let (digits, rest) = self.0.split_at(self.0.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.0.len()));
        self.0 = rest;
        let number = (!digits.is_empty()).then(|| digits.parse::<u32>().map(|number| number as usize));
        number.transpose().map_err(|_| "Too many decimal digits in format string".to_owned())
    }
}

impl Spec {
    fn parse(written: &str, class: String) -> Result<Self, String> {
        const ALIGNMENTS: &str = "<>=^";
        let mut spec = Self { class, ..Self::default() };
        let mut characters = written.chars();
        let first = characters.next();
        let mut rest = Rest(written);
        if characters.as_str().starts_with(|c| ALIGNMENTS.contains(c)) {
            spec.fill = first;
            rest = Rest(characters.as_str());
        }
        spec.align = rest.take(ALIGNMENTS);
        spec.sign = rest.take("+- ");
        spec.no_negative_zero = rest.take("z").is_some();
        spec.alternate = rest.take("#").is_some();
        spec.zeros = spec.fill.is_none() && rest.take("0").is_some();
        spec.width = rest.number()?.unwrap_or(0);
        spec.grouping = rest.take(",_");
        if rest.take(".").is_some() {
            spec.precision = Some(rest.number()?.ok_or("Format specifier missing precision")?);
        }
        if rest.0.chars().count() > 1 {
            return Err(format!("Invalid format specifier '{written}' for object of type '{}'", spec.class));
        }
        spec.kind = rest.0.chars().next();
        match spec.grouping.zip(spec.kind) {
            Some(('_', 'b' | 'o' | 'x' | 'X') | (_, 'd' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%')) | None => Ok(spec),
            Some((mark, kind)) => Err(format!("Cannot specify '{mark}' with '{kind}'.")),
        }
    }

    fn unknown(&self, kind: char) -> String {
        format!("Unknown format code '{kind}' for object of type '{}'", self.class)
    }

    fn text(&self, text: &str) -> Result<String, String> {
        let refuse = |what: &str| Err(format!("{what} not allowed in string format specifier"));
        match self {
            Self { kind: Some(kind), .. } if *kind != 's' => Err(self.unknown(*kind)),
            Self { grouping: Some(mark), .. } => Err(format!("Cannot specify '{mark}' with 's'.")),
            Self { sign: Some(' '), .. } => refuse("Space"),
            Self { sign: Some(_), .. } => refuse("Sign"),
            Self { no_negative_zero: true, .. } => refuse("Negative zero coercion (z)"),
            Self { alternate: true, .. } => refuse("Alternate form (#)"),
            Self { align: Some('='), .. } => refuse("'=' alignment"),
            _ => {
                let cut: String = text.chars().take(self.precision.unwrap_or(usize::MAX)).collect();
                Ok(self.pad("", &cut, self.align.unwrap_or('<')))
            }
        }
    }

    fn radix(&self) -> u32 {
        match self.kind {
            Some('b') => 2,
            Some('o') => 8,
            Some('x' | 'X') => 16,
            _ => 10,
        }
    }

    /// `written` is the number in this specification's radix, with its minus sign.
    fn whole(&self, written: &str) -> Result<String, String> {
        let kind = self.kind.unwrap_or('d');
        let digits = written.trim_start_matches('-');
        let is_negative = digits.len() < written.len();
        let refuse = |what: &str| Err(format!("{what} not allowed in integer format specifier"));
        match kind {
            _ if !"bcdnoxX".contains(kind) => Err(self.unknown(kind)),
            _ if self.precision.is_some() => refuse("Precision"),
            _ if self.no_negative_zero => refuse("Negative zero coercion (z)"),
            'c' if self.sign.is_some() => Err("Sign not allowed with integer format specifier 'c'".to_owned()),
            'c' if self.alternate => Err("Alternate form (#) not allowed with integer format specifier 'c'".to_owned()),
            'c' => Ok(self.number(false, "", "", &String::from_iter(digits.parse().ok().and_then(char::from_u32)))),
            _ => {
                let prefix = if self.alternate && self.radix() != 10 { format!("0{kind}") } else { String::new() };
                let digits = if kind == 'X' { digits.to_uppercase() } else { digits.to_owned() };
                Ok(self.number(is_negative, &prefix, &digits, ""))
            }
        }
    }

    fn float(&self, number: f64) -> Result<String, String> {
        if self.precision.is_some_and(|precision| precision > MOST_DIGITS) {
            return Err("precision too big".to_owned());
        }
        let size = if self.kind == Some('%') { number.abs() * 100.0 } else { number.abs() };
        let precision = self.precision.unwrap_or(6);
        let mut written = match self.kind {
            Some(kind) if !"eEfFgGn%".contains(kind) => return Err(self.unknown(kind)),
            _ if !size.is_finite() => size.to_string().to_lowercase(),
            Some('f' | 'F' | '%') => format!("{size:.precision$}"),
            Some('e' | 'E') => scientific(size, precision).0,
            None if self.precision.is_none() => crate::recording::float(size),
            _ => self.general(size, precision.max(1)),
        };
        if self.alternate && size.is_finite() && !written.contains('.') {
            written.insert(written.find('e').unwrap_or(written.len()), '.');
        }
        let is_dropped = self.no_negative_zero && written.parse() == Ok(0.0);
        let is_negative = number.is_sign_negative() && !number.is_nan() && !is_dropped;
        match self.kind {
            Some('%') => written.push('%'),
            Some('E' | 'F' | 'G') => written.make_ascii_uppercase(),
            _ => {}
        }
        let (digits, rest) = written.split_at(written.find(|c: char| !c.is_ascii_digit()).unwrap_or(written.len()));
        Ok(self.number(is_negative, "", digits, rest))
    }

    /// So many significant digits, with an exponent only where that is shorter.
    fn general(&self, size: f64, digits: usize) -> String {
        let (with_exponent, exponent) = scientific(size, digits - 1);
        // Without a type there is always a digit after the point, which counts.
        let limit = digits as i64 - i64::from(self.kind.is_none());
        let written = if (-4..limit).contains(&exponent) {
            format!("{size:.0$}", (digits as i64 - 1 - exponent) as usize)
        } else {
            with_exponent
        };
        let (mantissa, ending) = written.split_at(written.find('e').unwrap_or(written.len()));
        if self.alternate || !mantissa.contains('.') {
            return written;
        }
        let trimmed = mantissa.trim_end_matches('0');
        match trimmed.strip_suffix('.') {
            Some(_) if self.kind.is_none() && ending.is_empty() => format!("{trimmed}0"),
            whole => format!("{}{ending}", whole.unwrap_or(trimmed)),
        }
    }

    /// `digits` are those before the point, which are grouped.
    fn number(&self, is_negative: bool, prefix: &str, digits: &str, rest: &str) -> String {
        let sign = if is_negative { Some('-') } else { self.sign.filter(|&sign| sign != '-') };
        let front = String::from_iter(sign) + prefix;
        let align = self.align.unwrap_or(if self.zeros { '=' } else { '>' });
        // Zeros in front are grouped like any other digits.
        let is_zero_filled = align == '=' && self.filling() == '0' && !digits.is_empty();
        let least = if is_zero_filled { self.width.saturating_sub(front.len() + rest.len()) } else { 0 };
        let group = if self.radix() == 10 { 3 } else { 4 };
        let mut backwards = Vec::new();
        for (place, digit) in digits.chars().rev().chain(std::iter::repeat('0')).enumerate() {
            if place >= digits.len() && backwards.len() >= least {
                break;
            }
            backwards.extend(self.grouping.filter(|_| place > 0 && place % group == 0));
            backwards.push(digit);
        }
        self.pad(&front, &(String::from_iter(backwards.into_iter().rev()) + rest), align)
    }

    fn filling(&self) -> char {
        self.fill.unwrap_or(if self.zeros { '0' } else { ' ' })
    }

    fn pad(&self, front: &str, body: &str, align: char) -> String {
        let room = self.width.saturating_sub(front.len() + body.chars().count());
        let fill = |count: usize| self.filling().to_string().repeat(count);
        match align {
            '<' => format!("{front}{body}{}", fill(room)),
            '^' => format!("{}{front}{body}{}", fill(room / 2), fill(room - room / 2)),
            '=' => format!("{front}{}{body}", fill(room)),
            _ => format!("{}{front}{body}", fill(room)),
        }
    }
}

/// Such as `1.50e+03`, and its exponent.
fn scientific(size: f64, precision: usize) -> (String, i64) {
    let written = format!("{size:.precision$e}");
    let (mantissa, exponent) = written.split_once('e').unwrap_or((&written, "0"));
    let exponent = exponent.parse().unwrap_or(0);
    (format!("{mantissa}e{exponent:+03}"), exponent)
}
