//! Looks into Python objects without running any of the student's code.

use rustpython_vm::builtins::{PyBaseException, PyFloat, PyInt, PyModule, PyStr, PyTuple, PyType};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, VirtualMachine};

use super::parts::{is_shown, stock_deque};
use crate::recording::{Kind, Label, NamedTuple, Value, quote};
use crate::worker::repairs;

/// Library types that never change and whose `repr` runs no other code.
const LITERALS: [&str; 12] = [
    "bytes",
    "complex",
    "range",
    "ellipsis",
    "date",
    "datetime",
    "time",
    "timedelta",
    "Decimal",
    "Fraction",
    "PosixPath",
    "Pattern",
];

/// Python refuses to write an `int` of more than 4,300 digits.
const MOST_BITS: u64 = 14_000;

/// How the recorder treats the instances of a class.
pub struct Nature {
    /// `None` for a class whose instances are all shown alike, by the name of their class.
    pub kind: Option<Kind>,
    pub has_finaliser: bool,
    /// Whether it is an `OrderedDict`.
    pub is_linked: bool,
    is_counter: bool,
    /// The names in its `__slots__`, each with its descriptor.
    pub slots: Vec<(PyObjectRef, PyObjectRef)>,
}

/// The value of an object that has no identity worth keeping.
#[inline(always)]
pub fn immediate(object: &PyObject, vm: &VirtualMachine) -> Option<Value> {
    let (class, types) = (object.class(), &vm.ctx.types);
    if class.is(types.int_type) {
        i64::try_from(object.downcast_ref::<PyInt>()?.as_bigint()).ok().map(Value::Int)
    } else if class.is(types.none_type) {
        Some(Value::None)
    } else if class.is(types.bool_type) {
        Some(Value::Bool(object.is(&vm.ctx.true_value)))
    } else if class.is(types.float_type) {
        Some(Value::Float(object.downcast_ref::<PyFloat>()?.to_f64().to_bits()))
    } else {
        None
    }
}

pub fn module_of(class: &Py<PyType>, vm: &VirtualMachine) -> String {
    text(&class.__module__(vm)).unwrap_or_default()
}

pub fn text(object: &PyObject) -> Option<String> {
    Some(object.downcast_ref::<PyStr>()?.to_string_lossy().into_owned())
}

pub fn attribute_text(object: &PyObject, name: &'static str, vm: &VirtualMachine) -> String {
    object.get_attr(name, vm).ok().and_then(|value| text(&value)).unwrap_or_default()
}

/// Whether the class was written by the student.
pub fn is_students(class: &Py<PyType>, vm: &VirtualMachine) -> bool {
    let module = module_of(class, vm);
    module == "__main__" || crate::worker::sources::is_probed(&format!("{}.py", module.replace('.', "/")))
}

pub fn nature(class: &Py<PyType>, vm: &VirtualMachine) -> Nature {
    let types = &vm.ctx.types;
    let lineage = class.mro_collect();
    let inherits = |name: &str| lineage.iter().any(|base| &*base.name() == name && !is_students(base, vm));
    let own = is_students(class, vm);
    let kind = [
        (types.list_type, Kind::List),
        (types.tuple_type, Kind::Tuple),
        (types.dict_type, Kind::Dict),
        (types.set_type, Kind::Set),
        (types.frozenset_type, Kind::FrozenSet),
        (types.type_type, Kind::Class),
        (types.function_type, Kind::Code),
        (types.module_type, Kind::Code),
        (types.str_type, Kind::Text),
        (types.int_type, Kind::Literal),
        (vm.ctx.exceptions.base_exception_type, Kind::Literal),
    ]
    .into_iter()
    .find_map(|(base, kind)| class.fast_issubclass(base).then_some(kind));
    let kind = match kind {
        _ if inherits("Enum") => Some(Kind::Opaque),
        None if inherits("deque") => Some(Kind::Deque),
        // A drawing library marks those of its classes whose attributes a student would want to see.
        None if own || class.has_attr(vm.ctx.intern_str("__shown__")) => Some(Kind::Instance),
        None if LITERALS.contains(&&*class.name()) => Some(Kind::Literal),
        kind => kind,
    };
    let attributes = (kind == Some(Kind::Instance)).then(|| class.get_attributes()).into_iter().flatten();
    let slots = attributes
        .filter(|(name, descriptor)| is_shown(name.as_bytes()) && descriptor.class().is(types.member_descriptor_type))
        .map(|(name, descriptor)| (name.to_object(), descriptor));
    Nature {
        kind,
        has_finaliser: own && class.has_attr(vm.ctx.intern_str("__del__")),
        is_linked: inherits("OrderedDict"),
        is_counter: inherits("Counter"),
        slots: slots.collect(),
    }
}

/// The kind and label of an object whose class has the given kind.
pub fn describe(object: &PyObject, kind: Kind, nature: &Nature, vm: &VirtualMachine) -> (Kind, Label) {
    let class = object.class();
    let label = match kind {
        Kind::Class => match object.downcast_ref::<PyType>() {
            Some(class) if is_students(class, vm) => Label::Name(class.name().to_string()),
            other => {
                let name = other.map(|class| class.name().to_string()).unwrap_or_default();
                return (Kind::Code, Label::Text(format!("<class {name}>")));
            }
        },
        Kind::Code if object.downcastable::<PyModule>() => {
            Label::Text(format!("<module {}>", field_text(object, "__name__", vm)))
        }
        Kind::Code => Label::Text(format!("<function {}>", attribute_text(object, "__name__", vm))),
        Kind::Opaque => Label::Text(format!("{}.{}", class.name(), field_text(object, "_name_", vm))),
        Kind::Literal => Label::Text(literal(object, vm)),
        Kind::Dict if &*class.name() == "defaultdict" => {
            let factory = object.get_attr("default_factory", vm).ok().filter(|factory| {
                factory.class().is(vm.ctx.types.type_type) || factory.class().is(vm.ctx.types.function_type)
            });
            let written = factory.and_then(|factory| factory.repr(vm).ok());
            Label::DefaultDict(written.map_or("None".to_owned(), |text| text.to_string()))
        }
        Kind::Dict if nature.is_counter => Label::Counter(class.name().to_string()),
        Kind::Deque if let Some(most) = most_items(object, vm) => {
            Label::Bounded(Box::new((class.name().to_string(), most)))
        }
        Kind::Tuple if !class.is(vm.ctx.types.tuple_type) => {
            let fields = class.get_attr(vm.ctx.intern_str("_fields"));
            let names = fields.iter().filter_map(|fields| fields.downcast_ref::<PyTuple>());
            let fields = names.flat_map(|names| names.iter()).filter_map(|name| text(name)).collect();
            Label::NamedTuple(Box::new(NamedTuple { class: class.name().to_string(), fields }))
        }
        _ if matches!(&*class.name(), "list" | "tuple" | "dict" | "set" | "frozenset" | "deque") => Label::Plain,
        _ => Label::Name(class.name().to_string()),
    };
    (kind, label)
}

/// A deque's `maxlen`.
fn most_items(deque: &PyObject, vm: &VirtualMachine) -> Option<usize> {
    let descriptor = stock_deque(deque)?.get_attr(vm.ctx.intern_str("maxlen"))?;
    immediate(&*vm.call_get_descriptor(&descriptor, deque.to_owned())?.ok()?, vm)?.int()?.try_into().ok()
}

/// The kind of the one object that stands for all instances of a class that the recorder cannot look into.
pub fn stand_in_kind(class: &Py<PyType>) -> Kind {
    let name = class.name();
    let is_code =
        name.starts_with("builtin_") || matches!(&*name, "method" | "GenericAlias" | "Union" | "TypeAliasType");
    if is_code { Kind::Code } else { Kind::Opaque }
}

fn literal(object: &PyObject, vm: &VirtualMachine) -> String {
    if object.downcastable::<PyBaseException>() {
        return describe_exception(object, vm);
    }
    match object.downcast_ref::<PyInt>().map(|number| number.as_bigint()) {
        Some(number) if number.bits() > MOST_BITS => {
            format!("<int of about {} digits>", number.bits() * 30_103 / 100_000)
        }
        Some(number) => number.to_string(),
        None => object.repr(vm).map(|text| text.to_string()).unwrap_or_default(),
    }
}

fn field_text(object: &PyObject, name: &str, vm: &VirtualMachine) -> String {
    object.dict().and_then(|fields| text(&*fields.get_item_opt(name, vm).ok()??)).unwrap_or_default()
}

pub fn describe_exception(object: &PyObject, vm: &VirtualMachine) -> String {
    let exception = object.downcast_ref::<PyBaseException>().map(ToOwned::to_owned);
    let arguments = exception.as_ref().map(|exception| exception.args());
    let reworded = |text: &str| repairs::rewording(exception.as_ref()?, text, vm);
    let argument = |argument: &PyObjectRef| match immediate(argument, vm) {
        Some(_) => argument.repr(vm).map(|text| text.to_string()).unwrap_or_default(),
        None => text(argument).map_or_else(|| "…".to_owned(), |text| quote(&reworded(&text).unwrap_or(text))),
    };
    let arguments: Vec<String> = arguments.iter().flat_map(|arguments| arguments.iter().map(argument)).collect();
    format!("{}({})", object.class().name(), arguments.join(", "))
}
