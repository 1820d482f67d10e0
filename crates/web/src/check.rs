//! A check from the pasted text to what the page shows.

use serde::{Deserialize, Serialize};
use source::places::{self, Locate};
use tsify::{Ts, Tsify};
use tutor::{
    Cases, Event, Format, Habit, Language, Note, Plan, Report, Shark, Verdict, Yut, limits,
};
use views::page::prose;
use views::report::{self, Checked, Setting};
use views::{Draw, Lang, say};
use wasm_bindgen::prelude::*;

use crate::build::Tools;
use crate::guess::{Choice, guess};
use crate::host::{Host, Runtime, Thrown, Update, now, received, sent};
use crate::page::{Context, MOST_SOURCE_BYTES, PuzzleName};
use crate::program::Workers;
use crate::{input, remarks};

/// The page hears of progress no more often than this.
const PROGRESS_MILLISECONDS: f64 = 50.0;

/// What to check.
#[derive(Deserialize, Tsify)]
pub struct Request {
    context: Context,
    text: String,
    /// Unless it is left to be detected.
    language: Option<Choice>,
    /// The learner's own cases, to run in place of ours.
    input: Option<String>,
    /// As the last check left them.
    earlier: String,
    seed: u32,
    workers: usize,
}

/// How a check ended.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Conclusion {
    /// With a verdict.
    Judged {
        /// The report.
        shown: Shown,
    },
    /// With none, because the page cannot judge this.
    Refused {
        /// Why.
        html: String,
    },
    /// With none, because the learner's input is not valid.
    BadInput {
        /// Why, in lines that need a fixed-width font.
        text: String,
    },
}

/// A report, ready to show.
#[derive(Serialize, Tsify)]
pub struct Shown {
    code: &'static str,
    passed: bool,
    headline: String,
    html: String,
    /// Each is HTML.
    remarks: Vec<String>,
    #[tsify(type = "{ first_line: number, last_line: number, focus: number, label: string }[]")]
    marks: Vec<report::Mark>,
    /// The report as one file.
    page: String,
    json: String,
    /// The cases that the next check runs first.
    earlier: String,
}

/// Checks a program, which `host` runs.
///
/// # Errors
/// What the host throws, as when a download fails.
#[wasm_bindgen]
pub async fn check(request: Ts<Request>, host: Host) -> Result<Ts<Conclusion>, Thrown> {
    let request = received(&request)?;
    Ok(sent(&match request.context.puzzle {
        PuzzleName::Shark => Box::pin(conclude::<Shark>(&request, &host)).await?,
        PuzzleName::Yut => Box::pin(conclude::<Yut>(&request, &host)).await?,
    }))
}

async fn conclude<P: Draw + Locate>(request: &Request, host: &Host) -> Result<Conclusion, Thrown> {
    let lang = request.context.locale.into();
    let refused = |why: String| Ok(Conclusion::Refused { html: prose(&why) });
    let (language, name) = match runnable(request, lang) {
        Ok(runnable) => runnable,
        Err(why) => return refused(why),
    };
    let earlier = input::cases::<P>(&request.earlier, lang).unwrap_or_default();
    let cases = match request.input.as_ref().map(|text| input::cases::<P>(text, lang)) {
        Some(Ok(chosen)) => Cases::Chosen(chosen),
        Some(Err(text)) => return Ok(Conclusion::BadInput { text }),
        None => Cases::Search { earlier: earlier.clone(), seed: request.seed.into(), random: None },
    };
    let check = Check::<P> { request, host, lang, language, name, earlier };
    let report = check.run(cases).await?;
    remarks::unsupported(&report, lang)
        .map_or_else(|| Ok(Conclusion::Judged { shown: check.shown(&report) }), refused)
}

fn runnable(request: &Request, lang: Lang) -> Result<(Language, &'static str), String> {
    if request.text.trim().is_empty() {
        return Err(say!(lang, "Paste your code first.", "먼저 코드를 붙여 넣으세요."));
    }
    if request.text.len() > MOST_SOURCE_BYTES {
        let most = MOST_SOURCE_BYTES / 1000;
        return Err(say!(
            lang,
            "This page takes up to {most} KB of code. For more, use the puzzles download.",
            "이 페이지에서는 {most} KB까지만 채점합니다. 더 긴 코드는 puzzles를 내려받아 채점하세요."
        ));
    }
    let choice = request.language.unwrap_or_else(|| guess(&request.text));
    choice.runnable().ok_or_else(|| remarks::needs_download(choice, lang))
}

struct Check<'a, P: Draw> {
    request: &'a Request,
    host: &'a Host,
    lang: Lang,
    language: Language,
    name: &'static str,
    earlier: Vec<P::Case>,
}

impl<P: Draw + Locate> Check<'_, P> {
    async fn run(&self, cases: Cases<P>) -> Result<Report<P>, Thrown> {
        let Self { request, host, lang, language, name, .. } = *self;
        host.load(if language == Language::Python { Runtime::Python } else { Runtime::Clang })
            .await?;
        let label = say!(lang, "Compiling", "컴파일하는 중");
        host.show(&Update::Progress { label, done: 0, total: None });

        let mut tools = Tools::new(host, &request.text);
        let mut built = match source::build(name, language, &request.text, &mut tools).await? {
            Ok(built) => built,
            Err(rejected) => {
                let (compile_error, notes) = (Some(rejected.message), rejected.notes);
                return Ok(Report { compile_error, notes, ..Report::new(None) });
            }
        };
        if request.language.is_none() {
            // It was we who took it for C.
            built.source.notes.retain(|note| *note != Note::Habit(Habit::CppInC));
        }
        let program = Workers::new(host, built.project, tools.executable, name, request.workers);
        let mut report = Report::new(Some(built.source));
        let plan =
            Plan { cases, format: Format::Baekjoon, input_file: None, alone: request.workers == 1 };
        let mut last_shown = f64::MIN;
        let mut show = |event, report: &Report<P>| {
            let is_minor = matches!(event, Event::Progress { done: 1.., .. });
            if !is_minor || now() - last_shown > PROGRESS_MILLISECONDS {
                last_shown = now();
                self.update(event, report).inspect(|update| host.show(update));
            }
        };
        tutor::check(&program, &plan, &mut report, &mut show).await?;
        report.places = places::find(&report);
        Ok(report)
    }

    fn update(&self, event: Event, report: &Report<P>) -> Option<Update> {
        match event {
            Event::Progress { stage, done, total } => Some(Update::Progress {
                label: report::stage(stage, self.lang).to_owned(),
                done,
                total,
            }),
            Event::EarlierFailuresPass => {
                Some(Update::Aside { text: report::earlier_failures_pass(self.lang).to_owned() })
            }
            Event::Failed if remarks::unsupported(report, self.lang).is_none() => {
                Some(Update::Failed { shown: self.shown(report) })
            }
            Event::Failed | Event::Slow => None,
        }
    }

    fn shown(&self, report: &Report<P>) -> Shown {
        let setting = Setting {
            lang: self.lang,
            seed: self.request.seed.into(),
            time_limit: limits::TIME,
            memory_limit: limits::MEMORY_MB,
            format: Format::Baekjoon,
            has_own_tool: false,
            watching: false,
            host: report::Host::Browser,
        };
        let checked = Checked { program: self.name, report, setting, saved: None };
        let remarks = remarks::remarks(report, &self.request.text, self.language, self.lang);
        let mut earlier = tutor::EarlierFailures::<P>::from(self.earlier.clone());
        earlier.add(report);
        Shown {
            code: report.verdict().code(),
            passed: report.verdict() == Verdict::Accepted,
            headline: report::headline(&checked),
            html: report::fragment(&checked),
            remarks: remarks.iter().map(|remark| prose(remark)).collect(),
            marks: report::marks(&checked),
            json: report::json(&checked),
            page: report::page(&[checked], self.lang),
            earlier: Format::Baekjoon.input(&earlier.cases()),
        }
    }
}
