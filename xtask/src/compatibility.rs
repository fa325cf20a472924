//! Checks that `wit/` only grows, and only with its minor version. `tests/frozen` has the record.

use std::collections::BTreeSet;
use std::fs;

use wit_parser::{Handle, InterfaceId, PackageId, Resolve, Type, TypeDefKind, TypeId, WorldItem};

use crate::repository::root;

/// One line for each function and type of a package, and for each import of its worlds.
type Declarations = BTreeSet<String>;

/// How `new` departs from the record: the `first` version, and what each minor version `added`.
fn faults(first: &Package, added: impl Fn(u64) -> String, new: &Package) -> Vec<String> {
    let (mut recorded, declared) = (first.declarations(), new.declarations());
    let mut faults = breaks(&recorded, &declared);
    for minor in 1..=new.minor_version() {
        recorded.extend(added(minor).lines().map(str::to_owned));
        faults.extend(breaks(&recorded, &declared));
    }
    faults.extend(declared.difference(&recorded).map(|line| format!("unrecorded: {line}")));
    faults.into_iter().collect()
}

/// What a plugin that was built for `old` would miss in `new`, and what `new` would ask of it.
fn breaks(old: &Declarations, new: &Declarations) -> BTreeSet<String> {
    let exporter = |line: &str| Some(line.split_once(" exports ")?.0.to_owned());
    let worlds = BTreeSet::from_iter(old.iter().filter_map(|line| exporter(line)));
    let is_demand = |line: &&String| exporter(line).is_some_and(|world| worlds.contains(&world));
    let lost = old.difference(new).map(|line| format!("lost: {line}"));
    let demanded = new.difference(old).filter(is_demand).map(|line| format!("demanded: {line}"));
    lost.chain(demanded).collect()
}

struct Package {
    resolve: Resolve,
    id: PackageId,
}

impl Package {
    fn read(folder: &str) -> Self {
        let mut resolve = Resolve::new();
        let (id, _) = resolve.push_dir(root().join(folder)).unwrap();
        Self { resolve, id }
    }

    fn parse(text: &str) -> Self {
        let mut resolve = Resolve::new();
        let id = resolve.push_str("test.wit", text).unwrap();
        Self { resolve, id }
    }

    fn minor_version(&self) -> u64 {
        self.resolve.packages[self.id].name.version.as_ref().unwrap().minor
    }

    fn declarations(&self) -> Declarations {
        let package = &self.resolve.packages[self.id];
        let name = &package.name;
        // The host links an import to any later version with the same major number.
        let major = name.version.as_ref().unwrap().major;
        let mut lines = BTreeSet::from([format!("{}:{}@{major}", name.namespace, name.name)]);
        let interface = |item: &WorldItem| match item {
            WorldItem::Interface { id, .. } => *id,
            _ => panic!("a world may hold only interfaces"),
        };
        for (world, id) in &package.worlds {
            for import in self.resolve.worlds[*id].imports.values().map(interface) {
                lines.insert(format!("{world} imports {}", self.name(import)));
                lines.extend(self.members(import));
            }
            for export in self.resolve.worlds[*id].exports.values().map(interface) {
                lines.extend(self.members(export).map(|it| format!("{world} exports {it}")));
            }
        }
        lines
    }

    fn name(&self, id: InterfaceId) -> &str {
        self.resolve.interfaces[id].name.as_ref().unwrap()
    }

    fn members(&self, id: InterfaceId) -> impl Iterator<Item = String> {
        let interface = &self.resolve.interfaces[id];
        let types =
            interface.types.iter().map(|(name, id)| format!("{name} = {}", self.definition(*id)));
        let functions = interface.functions.iter().map(|(name, function)| {
            let parameters =
                function.params.iter().map(|it| format!("{}: {}", it.name, self.ty(it.ty)));
            format!("{name}({}) -> {}", join(parameters), self.optional(function.result))
        });
        types.chain(functions).map(move |member| format!("{}.{member}", self.name(id)))
    }

    fn ty(&self, ty: Type) -> String {
        match ty {
            Type::Id(id) => self.definition(id),
            primitive => format!("{primitive:?}").to_lowercase(),
        }
    }

    fn optional(&self, ty: Option<Type>) -> String {
        ty.map_or("_".to_owned(), |ty| self.ty(ty))
    }

    /// A type's structure, which is what has to match when a component is linked.
    fn definition(&self, id: TypeId) -> String {
        let definition = &self.resolve.types[id];
        let parts = match &definition.kind {
            TypeDefKind::Type(ty) => return self.ty(*ty),
            TypeDefKind::Resource => definition.name.clone().unwrap(),
            TypeDefKind::Handle(Handle::Own(id) | Handle::Borrow(id)) => self.definition(*id),
            TypeDefKind::List(ty) | TypeDefKind::Option(ty) => self.ty(*ty),
            TypeDefKind::Tuple(tuple) => join(tuple.types.iter().map(|ty| self.ty(*ty))),
            TypeDefKind::Result(it) => join([it.ok, it.err].map(|ty| self.optional(ty))),
            TypeDefKind::Record(record) => {
                join(record.fields.iter().map(|it| format!("{}: {}", it.name, self.ty(it.ty))))
            }
            other => panic!("a {} could never grow; use a string or a resource", other.as_str()),
        };
        format!("{}<{parts}>", definition.kind.as_str())
    }
}

fn join(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(", ")
}

#[test]
fn the_interface_has_grown_only_as_recorded() {
    let added = |minor| {
        let path = root().join(format!("tests/frozen/added-in-1.{minor}.txt"));
        fs::read_to_string(path).unwrap_or_default()
    };
    let faults = faults(&Package::read("tests/frozen/wit"), added, &Package::read("wit"));
    assert!(faults.is_empty(), "see tests/frozen/README.md:\n{}", faults.join("\n"));
}

const FIRST: &str = "package a:b@1.0.0;
    interface host {
        record point { x: u32 }
        resource page { size: func() -> option<u32>; }
        read: func(page: borrow<page>) -> result<point, string>;
    }
    interface tools { call: func(); }
    interface previews { preview: func(); }
    world plugin { import host; export tools; }
    world wider { include plugin; export previews; }";

#[test]
fn only_new_imports_and_worlds_count_as_growth() {
    #[track_caller]
    fn check(from: &str, to: &str, grows: bool) {
        assert!(FIRST.contains(from));
        let (old, new) = (Package::parse(FIRST), Package::parse(&FIRST.replace(from, to)));
        let breaks = breaks(&old.declarations(), &new.declarations());
        assert_eq!(breaks.is_empty(), grows, "{breaks:?}");
    }
    check("read:", "write: func(); read:", true);
    check("size:", "lines: func(); size:", true);
    check("world plugin {", "interface more { f: func(); } world plugin { import more;", true);
    check(
        "world wider",
        "interface more { f: func(); } world w { export more; } world wider",
        true,
    );
    check("@1.0.0", "@1.1.0", true);
    check("@1.0.0", "@2.0.0", false);
    check("x: u32", "x: u32, y: u32", false);
    check("option<u32>", "option<u64>", false);
    check("borrow<page>", "page", false);
    check("read:", "fetch:", false);
    check("import host;", "", false);
    check("call:", "stop: func(); call:", false);
    check("preview: func()", "preview: func(name: string)", false);
    check("export tools;", "export tools; export previews;", false);
}

#[test]
fn each_growth_needs_a_higher_minor_version() {
    #[track_caller]
    fn check(version: &str, functions: &str, allowed: bool) {
        let added = |minor| format!("host.{}() -> _", if minor == 1 { "one" } else { "two" });
        let new = FIRST.replace("1.0.0", version).replace("read:", &format!("{functions} read:"));
        let faults = faults(&Package::parse(FIRST), added, &Package::parse(&new));
        assert_eq!(faults.is_empty(), allowed, "{faults:?}");
    }
    check("1.0.0", "", true);
    check("1.0.1", "one: func();", false);
    check("1.1.0", "one: func();", true);
    check("1.1.0", "one: func(); two: func();", false);
    check("1.2.0", "one: func(); two: func();", true);
    check("1.2.0", "two: func();", false);
}
