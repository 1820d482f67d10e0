//! Finds the names that Java insists on: the file's, and that of the class to run.

use tutor::Language;

use crate::syntax::{Node, Syntax, ancestors, children};

const CLASSES: [&str; 4] =
    ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

pub(super) struct Outline {
    pub(super) file_class: String,
    /// With its package. If there is no `main`, Java itself says so when this is run.
    pub(super) main_class: String,
    /// Whether its `main` has a form that only Java 25 and later start.
    pub(super) has_bare_main: bool,
}

impl Outline {
    pub(super) fn of(text: &str) -> Self {
        let syntax = Syntax::parse(text, Language::Java).expect("Java has a grammar");
        let name = |node: Node<'_>| Some(syntax.text_of(node.child_by_field_name("name")?));
        let is_class = |node: &Node<'_>| CLASSES.contains(&node.kind());
        let top = children(syntax.root());
        let public =
            top.iter().copied().filter(is_class).find(|&class| has_modifier(class, "public"));
        let file_class = public.and_then(name).unwrap_or("Main");

        let mains = syntax.nodes().filter(|&node| node.kind() == "method_declaration");
        let mains = mains.filter(|&method| name(method) == Some("main")).map(|method| {
            let mut classes: Vec<_> = ancestors(method).filter(is_class).filter_map(name).collect();
            classes.reverse();
            let parameters = method.child_by_field_name("parameters").map(children);
            let is_usual = !classes.is_empty()
                && has_modifier(method, "static")
                && parameters.is_some_and(|parameters| parameters.len() == 1);
            // A `main` outside any class belongs to one that is named after the file.
            (!is_usual, if classes.is_empty() { file_class.to_owned() } else { classes.join("$") })
        });
        let main = mains.min_by_key(|(is_bare, class)| (*is_bare, class != file_class));
        let (has_bare_main, class) = main.unwrap_or((false, file_class.to_owned()));

        let package = top.iter().find(|node| node.kind() == "package_declaration");
        let main_class = match package.and_then(|&package| children(package).pop()) {
            Some(package) => format!("{}.{class}", syntax.text_of(package)),
            None => class,
        };
        Self { file_class: file_class.to_owned(), main_class, has_bare_main }
    }
}

pub(crate) fn has_modifier(declaration: Node<'_>, modifier: &str) -> bool {
    declaration.child(0).is_some_and(|modifiers| {
        modifiers.children(&mut modifiers.walk()).any(|word| word.kind() == modifier)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_and_the_class_to_run() {
        for (source, file, main) in [
            ("class A { static void main(String[] a) {} }", "Main.java", "A"),
            (
                "package 삼성.boj; // public class No\n class Fish { char c = '{'; }\n\
                 public final class 상어 { enum E {} public static void main(String[] a) {} }",
                "상어.java",
                "삼성.boj.상어",
            ),
            ("public class A { static class B { static void main() {} } }", "A.java", "A$B"),
            ("class T { void main() {} } class Main { void main() {} }", "Main.java", "Main"),
            ("class A { public class B {} String s = \"void main(\"; }", "Main.java", "Main"),
        ] {
            let outline = Outline::of(source);
            assert_eq!(
                (format!("{}.java", outline.file_class), outline.main_class),
                (file.into(), main.into())
            );
        }
    }
}
