//! A hero's build: as a row of icons, and in full.

use glam::Vec2;
use gobsmack_gameplay::battle::{Build, Upgrade};
use gobsmack_locale::tr;
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, Style};
use gobsmack_ui::widgets::{column, heading, icon, list_row, row, text};
use gobsmack_ui::{Node, Tone};

use crate::content::{Content, next_rank};

const ICON: f32 = 33.0;

/// The kit, a fusion or an upgrade.
pub struct BuildPart {
    icon: &'static str,
    name: String,
    description: String,
    /// Only an upgrade has one.
    rank: u8,
}

pub fn parts(build: Build) -> Vec<BuildPart> {
    let kit = BuildPart::of(build.kit, build.kit.message().attribute("strength"));
    let fusions = build.fusions().map(|fusion| BuildPart::of(fusion, fusion.description()));
    let upgrades = build.upgrades().map(|upgrade| {
        let rank = build.rank(upgrade);
        let description = match rank {
            1 => upgrade.description(),
            _ => tr!("build-ranked", text = upgrade.description(), gain = next_rank(upgrade)),
        };
        BuildPart { rank, ..BuildPart::of(upgrade, description) }
    });
    [kit].into_iter().chain(fusions).chain(upgrades).collect()
}

impl BuildPart {
    fn of(content: impl Content, description: String) -> BuildPart {
        BuildPart { icon: content.icon(), name: content.name(), description, rank: 0 }
    }

    pub fn row<'a, A>(&self) -> Node<'a, A> {
        let rank = tr!("build-rank", rank = self.rank, top = Upgrade::TOP_RANK);
        let rank = (self.rank > 0).then(|| heading(rank, 15).tone(Tone::Accent).one_line());
        let name = row([heading(&self.name, 18)]).with(rank);
        let words = column([name, text(&self.description).size(14).figures()]).gap(1.0).share(1.0);
        list_row([icon(self.icon, 66, 44.0), words])
    }
}

/// At most `most` icons, and then how many more there are.
pub fn icons<'a, A>(build: Build, most: usize) -> Node<'a, A> {
    let fusions = build.fusions().map(|fusion| (fusion.icon(), 0));
    let upgrades = build.upgrades().map(|upgrade| (upgrade.icon(), build.rank(upgrade)));
    let mut icons: Vec<_> =
        [(build.kit.icon(), 0)].into_iter().chain(fusions).chain(upgrades).collect();
    let more =
        (icons.len() > most).then(|| heading(format!("+{}", icons.len() - most), 16).one_line());
    icons.truncate(most);
    let shown =
        Node::default().fixed(ICON * icons.len() as f32, ICON).drawing(move |painter, place| {
            for (index, (icon, rank)) in icons.iter().enumerate() {
                let at = place.area.min + Vec2::new(index as f32 + 0.5, 0.5) * ICON;
                painter.draw(Art::Small(icon, 50), at);
                if *rank > 1 {
                    painter.figure(
                        &rank.to_string(),
                        at + 10.0,
                        Style::display((14.0 * place.text_scale) as u8, GOLD),
                    );
                }
            }
            Ok(())
        });
    row([shown]).with(more).gap(4.0)
}
