//! The option `--output`.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Format {
    /// The format of the output
    #[arg(short, long, default_value = "text")]
    #[arg(value_parser = PossibleValuesParser::new(["text", "json"]).try_map(|it| Output::from_str(&it, false)))]
    pub output: Output,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct FormatOrMarkdown {
    /// The format of the output
    #[arg(short, long, value_enum, default_value_t = Output::Text)]
    pub output: Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Output {
    Text,
    Json,
    Markdown,
}
