//! Heroes as a save holds them, and those whose players are not here.

use gobsmack_gameplay::SEATS;
use gobsmack_gameplay::battle::{Source, Weapon};
use gobsmack_gameplay::cards::{Build, CardId, CardKind, Kit};
use gobsmack_protocol::{PlayerInfo, SavedHero, SavedRun};

use crate::Identity;
use crate::battle::player::Carried;
use crate::battle::player::shopping::Picks;

#[derive(Default)]
pub struct AbsentHeroes {
    /// From the save that the run continues.
    waiting: Vec<SavedHero>,
    /// Of the last people to leave, newest first. They are only kept for the next save.
    left: Vec<(Identity, SavedHero)>,
    /// Of those who had left that save for good.
    forgotten_score: u32,
}

impl AbsentHeroes {
    pub fn of(saved: Option<&SavedRun>) -> AbsentHeroes {
        AbsentHeroes {
            waiting: saved.map_or(Vec::new(), |saved| saved.heroes.clone()),
            left: Vec::new(),
            forgotten_score: saved.map_or(0, |saved| saved.departed_score),
        }
    }

    /// The score of all who are not here, given that of those who have left since the rules were opened.
    pub fn score(&self, departed_score: u32) -> u32 {
        let waiting = self.waiting.iter().map(|hero| hero.score);
        waiting.chain([self.forgotten_score]).fold(departed_score, u32::saturating_add)
    }

    pub fn heal(&mut self, hearts: u8) {
        for saved in self.left.iter_mut().map(|(_, hero)| hero).chain(&mut self.waiting) {
            saved.hearts = saved.hearts.saturating_add(hearts).min(load(saved).build.hearts());
        }
    }

    fn heroes(&self) -> impl Iterator<Item = &SavedHero> {
        self.left.iter().map(|(_, hero)| hero).chain(&self.waiting)
    }

    pub fn note_leaving(&mut self, who: Identity, player: &PlayerInfo, hero: &Carried) {
        if !player.bot {
            self.left.insert(0, (who, save(who, player, hero)));
            self.left.truncate(SEATS);
        }
    }

    pub fn note_joining(&mut self, who: Identity) {
        self.left.retain(|(known, _)| *known != who);
    }

    /// A hero goes to its owner, or if it has none, to the player of its name. The first person to
    /// arrive is then the one who saved the run, and gets a hero even under a new name.
    pub fn claim(&mut self, who: Identity, player: &PlayerInfo, is_first: bool) -> Option<Carried> {
        let find = |is: &dyn Fn(&SavedHero) -> bool| self.waiting.iter().position(is);
        let is_alike = |hero: &SavedHero| hero.owner.is_none() && hero.bot == player.bot;
        let index = find(&|hero| hero.owner == Some(owner(who)))
            .or(find(&|hero| is_alike(hero) && hero.name == player.name))
            .or(find(&is_alike).filter(|_| is_first))?;
        Some(load(&self.waiting.remove(index)))
    }

    /// The party's part of a save: the heroes who are playing, then these, and the score of the rest.
    pub fn save_party<'a>(
        &self,
        playing: impl Iterator<Item = (Identity, &'a PlayerInfo, Carried)>,
        departed_score: u32,
    ) -> SavedRun {
        let playing = playing.map(|(who, player, hero)| save(who, player, &hero));
        let scores = self.heroes().map(|hero| hero.score);
        SavedRun {
            heroes: playing.chain(self.heroes().cloned()).collect(),
            departed_score: scores.fold(self.score(departed_score), u32::saturating_sub),
            ..SavedRun::default()
        }
    }
}

fn owner(Identity(client, local_index): Identity) -> String {
    format!("{client}/{local_index}")
}

fn save(
    who: Identity,
    player: &PlayerInfo,
    Carried { build, life, record, gold, picks, .. }: &Carried,
) -> SavedHero {
    SavedHero {
        owner: Some(owner(who)),
        name: player.name.clone(),
        bot: player.bot,
        kit: build.kit.key().into(),
        hearts: *life,
        score: record.score,
        best_combo: record.best_combo,
        revives: record.revives,
        objectives: record.objectives,
        waves: record.waves,
        gold: *gold,
        picks: picks.upgrades,
        relic_picks: picks.relics,
        visited: picks.visited,
        paid: picks.paid,
        cards: build.upgrades().map(|(card, rank)| (card.key().into(), rank)).collect(),
        relics: build.relics().map(|relic| relic.key().into()).collect(),
        dealt: record.dealt.iter().map(|(source, damage)| (source.key().into(), damage)).collect(),
        kills: Weapon::ALL
            .into_iter()
            .map(|weapon| (weapon.key().into(), record.kills_by[usize::from(weapon.index())]))
            .collect(),
    }
}

/// A card that this version lacks is refunded: its player picks again.
fn load(saved: &SavedHero) -> Carried {
    let mut hero = Carried::new(Build::new(Kit::from_key(&saved.kit).unwrap_or_default()));
    let mut take = |key: &str, ranks: u8, is_right_kind: fn(CardKind) -> bool| {
        let before = hero.build;
        if let Some(card) = CardId::from_key(key).filter(|card| is_right_kind(card.kind())) {
            hero.build = (0..ranks).fold(before, |build, _| build.with(card));
        }
        if hero.build == before { u16::from(ranks) } else { 0 }
    };
    let is_upgrade = |kind: CardKind| kind.is_upgrade() || kind.is_fusion();
    let upgrades = saved.cards.iter().map(|(key, rank)| take(key, *rank, is_upgrade));
    let lost_upgrades = upgrades.fold(0, u16::saturating_add);
    let lost_relics = saved
        .relics
        .iter()
        .map(|key| take(key, 1, CardKind::is_relic))
        .fold(0, u16::saturating_add);
    hero.picks = Picks {
        upgrades: saved.picks.saturating_sub(lost_upgrades),
        relics: saved.relic_picks.saturating_sub(lost_relics),
        visited: saved.visited,
        paid: saved.paid,
    };
    hero.gold = saved.gold;
    hero.life = saved.hearts.clamp(1, hero.build.hearts());
    hero.record.score = saved.score;
    hero.record.best_combo = saved.best_combo;
    hero.record.revives = saved.revives;
    hero.record.objectives = saved.objectives;
    hero.record.waves = saved.waves;
    hero.record.kills_by =
        Weapon::ALL.map(|weapon| saved.kills.get(weapon.key()).copied().unwrap_or(0));
    for source in Source::all_of(hero.build) {
        if let Some(damage) = saved.dealt.get(source.key()) {
            hero.record.dealt.add(source, *damage);
        }
    }
    hero
}

#[cfg(test)]
mod tests {
    use super::*;

    fn who(number: u8) -> Identity {
        Identity(gobsmack_protocol::ClientId([number; 8]), 0)
    }

    fn saved(name: &str, score: u32) -> SavedHero {
        let cards = [("vigour".into(), 2), ("retired".into(), 3), ("ricochet".into(), 200)].into();
        SavedHero {
            name: gobsmack_protocol::Name::new(name),
            kit: "ranger".into(),
            hearts: 99,
            score,
            cards,
            picks: 8,
            relics: vec!["horseshoe".into(), "retired".into()],
            relic_picks: 2,
            gold: 70,
            ..SavedHero::default()
        }
    }

    #[test]
    fn a_retired_card_is_refunded_and_figures_out_of_range_are_brought_into_it() {
        let hero = load(&saved("Tam", 5));
        assert_eq!((hero.picks.upgrades, hero.picks.relics, hero.life), (5, 1, 7));
        assert_eq!(CardId::from_key("ricochet").map(|card| hero.build.rank(card)), Some(3));
        assert!(hero.build.has("horseshoe"));
        let again = load(&save(who(1), &PlayerInfo::default(), &hero));
        assert_eq!(
            (again.build, again.life, again.picks.upgrades, again.record.score, again.gold),
            (hero.build, 7, 5, 5, 70)
        );
    }

    #[test]
    fn a_hero_goes_to_its_own_player_and_never_to_a_stranger_who_comes_later() {
        let mut absent_heroes = AbsentHeroes {
            waiting: vec![saved("Tam", 1), saved("Wren", 2), saved("Pip", 4)],
            ..AbsentHeroes::default()
        };
        let mut claim = |name, is_first| {
            absent_heroes
                .claim(who(1), &PlayerInfo::named(name), is_first)
                .map(|hero| hero.record.score)
        };
        assert_eq!(
            [claim("Renamed", true), claim("Stranger", false), claim("Pip", false)],
            [Some(1), None, Some(4)]
        );
        assert_eq!(absent_heroes.score(0), 2);
    }

    #[test]
    fn a_hero_that_has_an_owner_goes_to_nobody_else_whatever_their_name() {
        let waiting = vec![SavedHero { owner: Some(owner(who(1))), ..saved("Tam", 5) }];
        let mut absent_heroes = AbsentHeroes { waiting, ..AbsentHeroes::default() };
        assert!(absent_heroes.claim(who(2), &PlayerInfo::named("Tam"), true).is_none());
        assert!(absent_heroes.claim(who(1), &PlayerInfo::named("Renamed"), false).is_some());
    }
}
