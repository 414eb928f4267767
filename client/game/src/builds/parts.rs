//! Each part of a build, with its figures and the damage that it has dealt.

use gobsmack_gameplay::battle::{Source, Weapon};
use gobsmack_gameplay::cards::{Build, CardId, CardKind, Stat};
use gobsmack_locale::{grouped, tr};
use gobsmack_render::Align;
use gobsmack_render::palette::AMBER;
use gobsmack_ui::widgets::{bar, column, heading, icon, list_row, note, row, spacer, text};
use gobsmack_ui::{Node, Tone};

use super::{Holdings, Shelf, pips};
use crate::card_text::{stat_summary, text_at};
use crate::content::{Content, move_icon};

pub struct BuildPart {
    source: Source,
    build: Build,
    dealt: u32,
    /// Of all the damage that the build has dealt.
    share: f32,
}

/// The hero and its cards, and then whatever else has dealt damage.
pub fn parts(Holdings { build, dealt, .. }: Holdings) -> Vec<BuildPart> {
    let part = |source| {
        let share = dealt.by(source) as f32 / dealt.total().max(1) as f32;
        BuildPart { source, build, dealt: dealt.by(source), share }
    };
    let (cards, others): (Vec<_>, Vec<_>) =
        Source::all_of(build).map(part).partition(|part| matches!(part.source, Source::Card(_)));
    cards.into_iter().chain(others.into_iter().filter(|part| part.dealt > 0)).collect()
}

/// The places, used and free, and the purse.
pub fn summary<'a, A>(Holdings { build, gold, .. }: Holdings) -> Node<'a, A> {
    let shelves = Shelf::ALL.map(|shelf| {
        let places = shelf.places(build, 34.0, |place, _| place);
        column([heading(shelf.count(build), 13).tone(Tone::Quiet), places]).gap(1.0)
    });
    let purse = heading(grouped(gold.into()), 24).tone(Tone::Accent).one_line();
    row(shelves).with([spacer(), row([icon("purse", 56, 42.0), purse]).gap(2.0)]).wrapping()
}

impl BuildPart {
    pub fn row<'a, A>(&self) -> Node<'a, A> {
        let (picture, name, words) = self.describe();
        let pips = match self.source {
            Source::Card(card) => pips(card, self.build.rank(card), false),
            _ => None,
        };
        let name = row([heading(name, 17)]).with(pips);
        let words = column([name, text(words).size(13).figures()]).gap(0.0).share(1.0);
        list_row([icon(picture, 62, 42.0), words]).with((self.dealt > 0).then(|| self.damage()))
    }

    fn damage<'a, A>(&self) -> Node<'a, A> {
        let percent = (100.0 * self.share).round() as u8;
        column([
            heading(grouped(self.dealt), 18).tone(Tone::Accent).one_line(),
            bar(self.share, AMBER, 7.0).fixed(84.0, 7.0),
            note(tr!("build-dealt", percent = percent)).size(11).one_line(),
        ])
        .gap(2.0)
        .align(Align::Right)
    }

    /// Its picture, its name, and what it does.
    fn describe(&self) -> (&'static str, String, String) {
        let stats = |stats: &[Stat]| stat_summary(self.build, stats);
        match self.source {
            Source::Card(card) => self.describe_card(card),
            Source::Weapon(Weapon::Gun) => {
                ("icon_gun", tr!("action-gun"), stats(&[Stat::GunDamage, Stat::GunRate]))
            }
            Source::Weapon(Weapon::Sword) => {
                ("icon_sword", tr!("action-sword"), stats(&[Stat::SwordDamage, Stat::SwordRate]))
            }
            Source::Weapon(Weapon::Bow) => {
                ("icon_bow", tr!("action-bow"), stats(&[Stat::BowDamage, Stat::BowRate]))
            }
            Source::Weapon(Weapon::Bomb) => {
                ("icon_bomb", tr!("action-bomb"), stats(&[Stat::BombReload]))
            }
            Source::Weapon(Weapon::Gear) => {
                (move_icon(self.build.kit), tr!("build-gear"), stats(&[Stat::Damage]))
            }
            Source::Burning => ("icon_burning", tr!("build-burning"), stats(&[Stat::StatusDamage])),
            Source::Reactions => {
                ("icon_reaction", tr!("build-reactions"), stats(&[Stat::StatusDamage]))
            }
        }
    }

    fn describe_card(&self, card: CardId) -> (&'static str, String, String) {
        let words = text_at(card, "text", self.build.rank(card));
        let words = match card.kind() {
            CardKind::Hero { .. } => tr!(
                "build-hero",
                name = card.message().attribute("move"),
                text = words,
                rule = text_at(card, "rule-text", 1)
            ),
            CardKind::Fusion { parts } => {
                let [one, other] = parts.map(|part| text_at(part, "text", part.card().top_rank()));
                [words, one, other].join(" ")
            }
            CardKind::Upgrade | CardKind::Relic(_) => words,
        };
        (card.icon(), card.name(), words)
    }
}
