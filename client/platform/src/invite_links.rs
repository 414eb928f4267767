//! Has Windows open `gobsmack://` links with this program. Elsewhere, installing the game does that.

use std::io;

#[derive(Default)]
pub struct InviteLinks {
    is_taken: bool,
}

impl InviteLinks {
    /// Call each frame. Links are taken anew at each launch, since the program may have been moved.
    pub fn apply(&mut self, wanted: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.is_taken, wanted) == wanted {
            return Ok(());
        }
        register(wanted)
    }
}

#[cfg(windows)]
fn register(wanted: bool) -> io::Result<()> {
    use windows_registry::CURRENT_USER;

    const SCHEME: &str = r"Software\Classes\gobsmack";
    if !wanted {
        return Ok(CURRENT_USER.remove_tree(SCHEME)?);
    }
    let scheme = CURRENT_USER.create(SCHEME)?;
    scheme.set_string("", "URL:Gobsmack")?;
    scheme.set_string("URL Protocol", "")?;
    // After the `--`, no link can pass for an option.
    let command = format!(r#""{}" -- "%1""#, std::env::current_exe()?.display());
    Ok(scheme.create(r"shell\open\command")?.set_string("", command)?)
}

#[cfg(not(windows))]
fn register(_wanted: bool) -> io::Result<()> {
    Ok(())
}
