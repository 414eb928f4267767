//! The `--password` of `join` and `bots`.

use clap::Args;
use gobsmack_locale::tr;
use gobsmack_protocol::{BadPassword, Password};

#[derive(Args)]
pub struct PasswordOption {
    #[arg(
        long,
        env = "GOBSMACK_PASSWORD",
        hide_env_values = true,
        value_name = "P",
        allow_hyphen_values = true,
    help = tr!("option-password"))]
    password: Option<String>,
}

impl PasswordOption {
    /// It is parsed here, since clap would repeat a bad one in its error.
    pub fn parse(self) -> Result<Option<Password>, BadPassword> {
        self.password.filter(|text| !text.is_empty()).map(|text| text.parse()).transpose()
    }
}
