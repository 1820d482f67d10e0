//! The tables of numbers in a source: literals, their rows and columns, and runs of `a[3] = 6`.

use std::collections::BTreeMap;

use super::code::{Code, assignments, element, holds, writes};
use crate::syntax::{Node, children, descendants};

/// Numbers by their index.
pub(super) struct Table<'a> {
    pub(super) name: Option<&'a str>,
    pub(super) entries: BTreeMap<i64, Entry<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Entry<'a> {
    pub(super) value: i64,
    pub(super) node: Node<'a>,
}

impl Table<'_> {
    pub(super) fn value(&self, index: i64) -> Option<i64> {
        self.entries.get(&index).map(|entry| entry.value)
    }

    pub(super) fn values(&self) -> Vec<i64> {
        self.entries.values().map(|entry| entry.value).collect()
    }
}

pub(super) fn all<'a>(code: &Code<'a>) -> Vec<Table<'a>> {
    let entry = |node| Some(Entry { value: code.number(node)?, node });
    let named: Vec<_> = assignments(code.root()).collect();
    let mut tables = Vec::new();
    for list in descendants(code.root()).filter(|&it| is_list(it)) {
        let holder = named.iter().rfind(|it| holds(it.value, list));
        let name = holder.and_then(|it| code.names(it.target).next());
        let items = children(list);
        let mut add = |nodes: Vec<Option<Node<'a>>>| {
            let entries = (0..).zip(nodes).filter_map(|(index, node)| Some((index, entry(node?)?)));
            tables.push(Table { name, entries: entries.collect() });
        };
        add(items.iter().copied().map(Some).collect());
        let rows: Vec<_> =
            items.iter().map(|&it| if is_list(it) { children(it) } else { Vec::new() }).collect();
        for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
            add(rows.iter().map(|row| row.get(column).copied()).collect());
        }
    }
    let mut filled = BTreeMap::<_, BTreeMap<_, _>>::new();
    for it in writes(code.root()) {
        if let Some(((array, index), entry)) = element(it.target).zip(entry(it.value))
            && let Some(index) = code.number(index)
        {
            filled
                .entry((code.holder(it.target), code.text(array)))
                .or_default()
                .insert(index, entry);
        }
    }
    tables.extend(filled.into_iter().map(|((name, _), entries)| Table { name, entries }));
    tables.retain(|table| !table.entries.is_empty());
    tables
}

fn is_list(node: Node<'_>) -> bool {
    matches!(node.kind(), "initializer_list" | "array_initializer" | "list" | "tuple")
}
