//! Tells the player of files that cannot be read or written.

use glam::Vec2;
use gobsmack_locale::tr;
use gobsmack_render::palette::{INK, ROSE};
use gobsmack_render::{Painter, Style};
use gobsmack_storage::StoreError;
use gobsmack_ui::Toasts;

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
}

fn is_write_failure(error: &StoreError) -> bool {
    matches!(error, StoreError::Unwritable { .. })
}

/// Names a file that the player has to mend. Settings matter less than the game, so they are not
/// mentioned over it.
pub fn draw_unusable_file(painter: &mut Painter, user: &User, in_menus: bool) {
    let unusable = |error: Option<StoreError>| error.filter(|why| !is_write_failure(why));
    let warning = match (unusable(user.career.error()), unusable(user.settings.error())) {
        (Some(why), _) => tr!("warning-feats-unsaved", reason = why.to_string()),
        (None, Some(why)) if in_menus => tr!("warning-settings-unsaved", reason = why.to_string()),
        _ => return,
    };
    let width = painter.width();
    for (row, line) in painter.wrap(&warning, 12, width - 20.0).iter().take(2).enumerate() {
        let top = 15.0 * row as f32;
        painter.plate(Vec2::Y * top, Vec2::new(width, 16.0), INK, None);
        painter.text(line, Vec2::new(width / 2.0, top + 8.0), Style::centre(12, ROSE));
    }
}
