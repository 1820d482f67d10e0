//! The line that declares each of the library's names that solutions use.

use tutor::Language;

use super::tree::Tree;

/// Headers, and what each brings along in Baekjoon's GCC but not in the newest.
const IMPLIED: [(&str, &str); 4] = [
    ("bits/stdc++.h", "cassert"),
    ("iostream", "cstdint"),
    ("sstream", "cstdint"),
    ("string", "cstdint"),
];

/// C's headers, without their `.h`.
const C: [(&str, &str); 9] = [
    ("assert", "assert"),
    ("ctype", "isalpha isdigit isspace tolower toupper"),
    ("float", "DBL_MAX FLT_MAX"),
    ("limits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN SHRT_MAX UINT_MAX"),
    ("math", "ceil fabs floor fmax fmin log2 pow round sqrt"),
    ("stdint", "INT32_MAX INT32_MIN int8_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    (
        "stdio",
        "EOF FILE fopen fprintf freopen getchar printf puts scanf setbuf stderr stdin stdout",
    ),
    ("stdlib", "abs atoi calloc exit free malloc qsort rand system"),
    (
        "string",
        "memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncmp strncpy strstr \
         strtok",
    ),
];
const CPP: [(&str, &str); 20] = [
    (
        "algorithm",
        "copy copy_n count count_if fill fill_n find find_if for_each lower_bound max max_element \
         min min_element next_permutation reverse rotate sort stable_sort unique upper_bound",
    ),
    ("array", "array"),
    ("ctime", "CLOCKS_PER_SEC clock clock_t"),
    ("deque", "deque"),
    ("fstream", "ifstream ofstream"),
    ("functional", "function greater"),
    ("iomanip", "setfill setprecision setw"),
    ("iostream", "cerr cin cout"),
    ("limits", "numeric_limits"),
    ("map", "map"),
    ("memory", "make_shared make_unique shared_ptr unique_ptr"),
    ("numeric", "accumulate iota"),
    ("queue", "priority_queue queue"),
    ("set", "set"),
    ("sstream", "istringstream ostringstream stringstream"),
    ("stack", "stack"),
    ("string", "getline stoi string to_string"),
    ("tuple", "make_tuple tie tuple"),
    ("utility", "make_pair pair swap"),
    ("vector", "vector"),
];

/// The lines that give a source what its headers imply, whichever the compiler.
pub(super) fn implied(tree: &Tree<'_>) -> String {
    // They are read first, and so would not see this.
    if tree.names().any(|(_, name)| name == "NDEBUG") {
        return String::new();
    }
    let is_included = |wanted| {
        tree.includes().any(|(node, header)| header == wanted && !tree.is_conditional(node))
    };
    let implied = IMPLIED.iter().filter(|(header, _)| is_included(*header));
    implied.flat_map(|(_, header)| ["#include <", header, ">\n"]).collect()
}

pub(super) fn line_for(name: &str, language: Language) -> Option<String> {
    let find = |headers: &[(&'static str, &str)]| {
        let has_name = |names: &str| names.split(' ').any(|known| known == name);
        headers.iter().find(|(_, names)| has_name(names)).map(|&(header, _)| header)
    };
    Some(match (language, name) {
        // Microsoft's `stdlib.h` has these, and no standard header of C does.
        (Language::C, "max") => "#define max(a, b) ((a) > (b) ? (a) : (b))".to_owned(),
        (Language::C, "min") => "#define min(a, b) ((a) < (b) ? (a) : (b))".to_owned(),
        (Language::C, _) => format!("#include <{}.h>", find(&C)?),
        _ => match find(&C) {
            Some(header) => format!("#include <c{header}>"),
            None => format!("#include <{}>", find(&CPP)?),
        },
    })
}
