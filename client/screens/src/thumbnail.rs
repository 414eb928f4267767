//! Small pictures of maps.

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_game::modes::mode_info;
use gobsmack_protocol::{MapName, Mode};
use gobsmack_render::Art;
use gobsmack_render::palette::TROUGH;
use gobsmack_server_core::{ArenaMap, Setup};
use gobsmack_ui::Node;

/// The mode's icon stands in for any map, and for one that only a server has.
pub fn thumbnail<'a, A>(mode: Mode, map: Option<&MapName>, height: f32) -> Node<'a, A> {
    let info = mode_info(mode);
    let built_in = ArenaMap::names(mode);
    let name = match map {
        Some(map) => built_in.into_iter().find(|name| *name == map.as_str()),
        None => built_in.is_empty().then_some(mode.key()),
    };
    let frame = Node::default().min_height(height);
    let Some(name) = name else {
        return frame.on(Surface::Window(TROUGH)).drawing(move |painter, place| {
            painter.draw(Art::Small(info.icon, (1.1 * height) as u8), place.area.centre());
            Ok(())
        });
    };
    frame.on(Surface::Trough).drawing(move |painter, place| {
        let sketch = painter.sketch(name, || {
            let setup = Setup { mode, level: ArenaMap::built_in(name), ..Setup::default() };
            (info.sketch)(&setup.rules().stage())
        })?;
        let area = place.area.grown(Vec2::NEG_ONE);
        painter.draw_when_ready(Art::thumbnail(sketch, area.size()), area.min);
        Ok(())
    })
}
