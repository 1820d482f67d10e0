//! The binary, end to end.

mod blind;
mod browser;
mod check;
mod diagnosis;
mod docs;
mod files;
mod generate;
mod habits;
mod input;
mod korean;
mod languages;
mod page_file;
mod paste;
mod play;
mod processes;
mod released;
mod released_crates;
mod report_page;
mod rounds;
mod steps;
mod streams;
mod support;
mod tracing;
mod views;
mod watch;
