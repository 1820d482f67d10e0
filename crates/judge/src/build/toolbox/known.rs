//! What is known of each language's tools.

use tutor::Language;

pub(super) struct Known {
    pub(super) language: Language,
    /// The usual names, best first.
    pub(super) names: &'static [&'static str],
    /// A tool whose name holds one of these is for this language.
    pub(super) marks: &'static [&'static str],
    /// The arguments on which a working tool succeeds, and says what or where it is.
    pub(super) question: &'static [&'static str],
    /// Where installers and IDEs put the tools, best first. `$NAME` is an environment variable, `~`
    /// the home folder, and `$Apps` each folder in which the system keeps programs.
    pub(super) folders: &'static [&'static str],
}

const MINGW: &[&str] = &[
    "$Apps/msys64/ucrt64/bin",
    "$Apps/msys64/mingw64/bin",
    "$Apps/msys64/clang64/bin",
    "$Apps/mingw64/bin",
    "$Apps/mingw-w64/*/mingw*/bin",
    "$Apps/JetBrains/CLion*/bin/mingw/bin",
    "$Apps/CLion*/bin/mingw/bin",
    "$Apps/CodeBlocks/MinGW/bin",
    "$Apps/Embarcadero/Dev-Cpp/*/bin",
    "$Apps/Dev-Cpp/*/bin",
    "$Apps/MinGW/bin",
];

pub(super) const ALL: [Known; 6] = [
    Known {
        language: Language::Python,
        names: &["python3", "python", "py"],
        marks: &["py"],
        // Python 2 has no `buffer`.
        question: &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"],
        folders: &[
            "$Apps/Python/Python3*",
            "$Apps/Python3*",
            "$LOCALAPPDATA/Python/pythoncore-*",
            "~/*conda3",
            "~/*conda3/bin",
            "~/miniforge3",
            "~/miniforge3/bin",
            "$LOCALAPPDATA/*conda3",
            "$ProgramData/*conda3",
            "$Apps/*conda3",
        ],
    },
    Known {
        language: Language::Java,
        names: &["javac"],
        marks: &["java"],
        question: &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"],
        folders: &[
            "$JAVA_HOME/bin",
            "~/.jdks/*/bin",
            "~/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
            "$Apps/Java/*/bin",
            "$Apps/Eclipse Adoptium/*/bin",
            "$Apps/Microsoft/jdk*/bin",
            "$Apps/Zulu/*/bin",
            "$Apps/Amazon Corretto/*/bin",
            "$Apps/JetBrains/*/jbr/bin",
            "$Apps/IntelliJ*/jbr/bin",
            "$Apps/IntelliJ*/Contents/jbr/Contents/Home/bin",
            "~/.p2/pool/plugins/org.eclipse.justj.*/jre/bin",
            "~/eclipse/*/eclipse/plugins/org.eclipse.justj.*/jre/bin",
            "$Apps/eclipse/plugins/org.eclipse.justj.*/jre/bin",
        ],
    },
    Known {
        language: Language::JavaScript,
        names: &["node", "nodejs"],
        marks: &["node"],
        question: &["--version"],
        folders: &["$Apps/nodejs"],
    },
    Known {
        language: Language::Rust,
        names: &["rustc"],
        marks: &["rustc"],
        question: &["--version"],
        folders: &[],
    },
    Known {
        language: Language::C,
        names: &["gcc", "clang", "cc", "cl"],
        marks: &["cc", "++", "clang"],
        question: &["--version"],
        folders: MINGW,
    },
    Known {
        language: Language::Cpp,
        names: &["g++", "clang++", "c++", "cl"],
        marks: &["cc", "++", "clang"],
        question: &["--version"],
        folders: MINGW,
    },
];

pub(super) fn of(language: Language) -> &'static Known {
    ALL.iter().find(|known| known.language == language).expect("every language is listed")
}
