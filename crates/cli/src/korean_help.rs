//! The parts of help and of argument errors that clap itself writes, in Korean.

use clap::error::{ContextKind, Error, ErrorKind};
use clap::{Arg, ArgAction, Command};
use views::style::{STRONG, escape, paint};

/// `command` and its subcommands, with nothing English left in their help.
pub(crate) fn translated(mut command: Command) -> Command {
    // Building adds `--help`, `--version` and the `help` subcommand.
    command.build();
    translate(command)
}

fn translate(command: Command) -> Command {
    let usage = paint(STRONG.underline(), "사용법:");
    let command = match command.get_name() {
        "help" => command.about("이 도움말이나 명령의 도움말을 출력합니다"),
        _ => command,
    };
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading("명령")
        .mut_args(translate_argument)
        .mut_subcommands(translate)
}

fn translate_argument(argument: Arg) -> Arg {
    let (heading, argument) = match argument.get_index() {
        Some(index) => ("인자", argument.display_order(index)),
        None => ("옵션", argument),
    };
    let mut help = match argument.get_action() {
        ArgAction::Help => "도움말을 출력합니다".to_owned(),
        ArgAction::Version => "버전을 출력합니다".to_owned(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    if !argument.get_action().takes_values() {
        return argument.help(help).help_heading(heading);
    }
    if let [default] = argument.get_default_values() {
        help = format!("{help} [기본값: {}]", default.display());
    }
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let names: Vec<_> = values.iter().map(clap::builder::PossibleValue::get_name).collect();
        help = format!("{help} [가능한 값: {}]", names.join(", "));
    }
    argument.help(help).help_heading(heading).hide_default_value(true).hide_possible_values(true)
}

/// What is wrong with the arguments, a sentence a line.
pub(crate) fn describe(error: &Error) -> String {
    let part = |kind| error.get(kind).map(|value| escape(&value.to_string()));
    let [argument, value, prior, subcommand] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| part(kind).unwrap_or_default());
    let fault = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("`{argument}`에 값이 필요합니다."),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("`{argument}`에 쓸 수 없는 값입니다: `{value}`")
        }
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: `{argument}`"),
        ErrorKind::InvalidSubcommand => format!("알 수 없는 명령입니다: `{subcommand}`"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::MissingSubcommand => "명령을 지정하세요.".to_owned(),
        ErrorKind::ArgumentConflict if prior == argument => {
            format!("한 번만 쓸 수 있는 인자입니다: `{argument}`")
        }
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없는 인자입니다: `{argument}`, `{prior}`")
        }
        ErrorKind::NoEquals => format!("`{argument}`의 값은 `=` 뒤에 붙여 쓰세요."),
        _ => "인자가 올바르지 않습니다.".to_owned(),
    };
    let reason = std::error::Error::source(error).map(ToString::to_string);
    let values = part(ContextKind::ValidValue).filter(|values| !values.is_empty());
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    let lines = [
        Some(fault),
        reason,
        values.map(|values| format!("가능한 값: {values}")),
        similar.into_iter().find_map(part).map(|similar| format!("비슷한 이름: {similar}")),
        Some("자세한 사용법은 `--help`로 확인하세요.".to_owned()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
