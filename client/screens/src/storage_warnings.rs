//! Tells the player of files that cannot be read or written.

use gobsmack_locale::tr;
use gobsmack_storage::StoreError;
use gobsmack_ui::widgets::{strip, text};
use gobsmack_ui::{Node, Toasts, Tone};

use crate::{Connector, User};

pub fn warn_of_write_failure(user: &mut User, connector: &Connector, toasts: &mut Toasts) {
    let errors = [
        user.career.error(),
        user.settings.error(),
        connector.book.error(),
        connector.write_failure(),
    ];
    if let Some(why) = errors.into_iter().flatten().find(is_write_failure) {
        user.warn_unsaved(why, toasts);
    }
    match connector.home.save_failure.take() {
        Some(why) if is_write_failure(&why) => user.warn_unsaved(why, toasts),
        Some(why) => toasts.show_error(&tr!("toast-run-unsaved", reason = why.to_string())),
        None => {}
    }
}

fn is_write_failure(error: &StoreError) -> bool {
    matches!(error, StoreError::Unwritable { .. })
}

/// Names a file that the player has to mend. Settings matter less than the game, so they are not
/// mentioned over it.
pub fn unusable_file<'a>(user: &User, in_menus: bool) -> Option<Node<'a>> {
    let unusable = |error: Option<StoreError>| error.filter(|why| !is_write_failure(why));
    let warning = match (unusable(user.career.error()), unusable(user.settings.error())) {
        (Some(why), _) => tr!("warning-feats-unsaved", reason = why.to_string()),
        (None, Some(why)) if in_menus => tr!("warning-settings-unsaved", reason = why.to_string()),
        _ => return None,
    };
    Some(strip([text(warning).size(13).tone(Tone::Bad).centred()]).centred())
}
