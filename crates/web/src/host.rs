//! What a check asks of the page, and what the page answers. The scripts get their types from here.

use std::collections::BTreeMap;

use js_sys::{Array, Promise};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::check::Shown;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
  load(runtime: Runtime): Promise<void>;
  compile(compilation: Compilation): Promise<[message: string, executable: unknown]>;
  run(job: Job, executable: unknown): Promise<Outcome>;
  abandon(): Promise<void>;
  show(update: Update): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The page, which has the runtimes.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, js_name = load)]
    fn start_loading(this: &Host, runtime: Ts<Runtime>) -> Promise;
    #[wasm_bindgen(method, js_name = compile)]
    fn start_compiling(this: &Host, compilation: Ts<Compilation>) -> Promise;
    #[wasm_bindgen(method, js_name = run)]
    fn start_running(this: &Host, job: Ts<Job>, executable: &JsValue) -> Promise;
    #[wasm_bindgen(method, js_name = abandon)]
    fn start_abandoning(this: &Host) -> Promise;
    #[wasm_bindgen(method, js_name = show)]
    fn send(this: &Host, update: Ts<Update>);

    #[wasm_bindgen(js_namespace = performance)]
    pub(crate) fn now() -> f64;
}

/// Why a check cannot go on: what the page threw, which goes back to it as it is.
pub(crate) type Thrown = JsValue;

/// A compiled program, which only the page looks into. Python needs none.
#[derive(Clone, Default)]
pub(crate) struct Executable(JsValue);

/// A run that has been asked for.
pub(crate) struct Running(JsFuture);

impl Host {
    /// Downloads and starts a runtime, unless it is running.
    pub(crate) async fn load(&self, runtime: Runtime) -> Result<(), Thrown> {
        JsFuture::from(self.start_loading(sent(&runtime))).await.map(drop)
    }

    /// The compiler's message, and the program unless it was refused.
    pub(crate) async fn compile(
        &self,
        compilation: &Compilation,
    ) -> Result<(String, Option<Executable>), Thrown> {
        let reply = Array::from(&JsFuture::from(self.start_compiling(sent(compilation))).await?);
        let executable = Some(reply.get(1)).filter(JsValue::is_truthy).map(Executable);
        Ok((reply.get(0).as_string().unwrap_or_default(), executable))
    }

    /// The run begins once a worker is free, whether or not it is awaited.
    pub(crate) fn run(&self, job: &Job, executable: &Executable) -> Running {
        Running(self.start_running(sent(job), &executable.0).into())
    }

    /// Drops the runs that are still wanted, and waits until the workers are idle.
    pub(crate) async fn abandon(&self) -> Result<(), Thrown> {
        JsFuture::from(self.start_abandoning()).await.map(drop)
    }

    pub(crate) fn show(&self, update: &Update) {
        self.send(sent(update));
    }
}

impl Running {
    pub(crate) async fn outcome(self) -> Result<Outcome, Thrown> {
        Ok(received(&Ts::new_unchecked(self.0.await?))?)
    }
}

pub(crate) fn sent<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().expect("plain data serialises")
}

pub(crate) fn received<T>(value: &Ts<T>) -> Result<T, JsError>
where
    T: Tsify<JsType: Clone> + for<'de> Deserialize<'de>,
{
    Ok(value.to_rust()?)
}

#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Runtime {
    Python,
    Clang,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Compilation {
    #[tsify(type = r#""clang" | "clang++""#)]
    pub(crate) driver: &'static str,
    pub(crate) args: Vec<String>,
    /// The arguments that make a precompiled header for it, if it gains by one.
    pub(crate) header: Option<Vec<String>>,
    pub(crate) files: BTreeMap<String, String>,
}

/// One run, in a folder of its own that holds `files`.
#[derive(Serialize, Tsify)]
pub(crate) struct Job {
    pub(crate) args: Vec<String>,
    pub(crate) stdin: String,
    pub(crate) files: BTreeMap<String, String>,
    pub(crate) limits: Limits,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Limits {
    pub(crate) milliseconds: f64,
    pub(crate) memory_bytes: u64,
    /// More than this, printed or in one file, is a flood.
    pub(crate) output_bytes: usize,
    /// Stderr may be endless: this much of its end is kept.
    pub(crate) stderr_bytes: usize,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    pub(crate) end: End,
    pub(crate) milliseconds: f64,
    pub(crate) read_stdin: bool,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// Those that it wrote.
    pub(crate) files: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum End {
    Status(i32),
    Time,
    Memory,
    Flooded,
    Access,
    Abort,
    Arithmetic,
}

/// News of a check under way.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Update {
    Progress { label: String, done: u64, total: Option<u64> },
    Aside { text: String },
    Failed { shown: Shown },
}
