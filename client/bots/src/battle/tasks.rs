//! A bot's share of an objective. Each works it out alone from what all can see, so no two take the same.

use gobsmack_gameplay::battle::{BattleMode, Posture, THROW_RANGE};
use gobsmack_gameplay::{Angle, Buttons, Predicted, Seat, Vector, px};
use gobsmack_protocol::battle::{Keg, Objective, ObjectiveKind, Site};

use super::{Habit, Situation};

/// It fights as usual within this of the gate, of a nest, or of the carrier whom it escorts.
const GUARDING: i32 = px(330);
const SWORD_REACH: i32 = px(100);
/// With so many goblins this near, it fights first.
const PRESSED: (usize, i32) = (2, px(150));

impl<B: BattleMode> Situation<'_, B> {
    /// Where the objective needs it to be, unless it is already there and free to fight.
    pub fn task(&self) -> Option<Vector> {
        let objective = self.objective().filter(|_| !self.hero.is_down())?;
        let is_pressed = self.near(PRESSED.1) >= PRESSED.0;
        let keep_near = |place: Vector, range: i32| {
            let is_hidden = self.game.stage().arena.has_wall_between(self.hero.position(), place);
            ((self.distance(place) > range || is_hidden) && !is_pressed).then_some(place)
        };
        let site = self.own_site(objective)?.feet;
        match (objective.kind, objective.keg) {
            (ObjectiveKind::Gate, _) => {
                // Once the last goblins are all that is left, they have to be hunted.
                keep_near(site, GUARDING).filter(|_| {
                    self.field
                        .living()
                        .any(|it| (it.body.position - site).abs().element_sum() < 2 * GUARDING)
                })
            }
            (ObjectiveKind::Nests, _) if self.carries(Buttons::GUN) => {
                keep_near(site, GUARDING.min(self.gun_range()))
            }
            (ObjectiveKind::Nests, _) => keep_near(site, SWORD_REACH),
            (ObjectiveKind::Beacons, _) => keep_near(site, Site::RANGE / 2),
            (ObjectiveKind::Keg, Some(Keg::Carried(seat))) if seat == self.seat => Some(site),
            (ObjectiveKind::Keg, Some(Keg::Carried(seat))) => {
                keep_near(self.game.feet(seat)?, GUARDING)
            }
            (ObjectiveKind::Keg, Some(Keg::Resting(at) | Keg::Flying { to: at, .. })) => {
                keep_near(at, if self.is_nearest_to(at) { 0 } else { GUARDING })
            }
            (ObjectiveKind::Keg, None) => None,
        }
    }

    /// The way to throw the keg, if that would deliver it, or if it must have its hands free.
    pub fn throw(&self) -> Option<Angle> {
        let barricade = self.game.status().objective.as_ref()?.sites.first()?.feet;
        let feet = self.hero.position();
        let way = Angle::toward(barricade - feet);
        let landing = self.game.stage().arena.throw_landing(feet, way, self.hero.waves_cleared());
        let delivers = (landing - barricade).abs().max_element() <= Site::RANGE;
        let gains =
            (landing - barricade).abs().element_sum() < self.distance(barricade) - THROW_RANGE / 2;
        let is_pressed = self.near(PRESSED.1) >= PRESSED.0 && gains || self.hero.has_leech();
        (delivers || is_pressed || self.objective().is_none()).then_some(way)
    }

    fn objective(&self) -> Option<&Objective> {
        let cares = self.habit != Some(Habit::IgnoresObjectives) && self.post.is_none();
        self.game.status().objective.as_ref().filter(|objective| cares && objective.is_open())
    }

    /// Those who share the work, in order of seat.
    fn crew(&self) -> Vec<(Seat, Vector)> {
        let is_working =
            |seat| self.game.status().player(seat).is_some_and(|it| !it.away && !it.aside);
        let mates = self.field.teammates.iter().filter(|mate| {
            self.habit != Some(Habit::Loner)
                && mate.look.posture != Posture::Down
                && is_working(mate.seat)
        });
        let mut crew: Vec<_> = mates.map(|mate| (mate.seat, mate.body.position)).collect();
        crew.push((self.seat, self.hero.position()));
        crew.sort_by_key(|(seat, _)| seat.index());
        crew
    }

    fn is_nearest_to(&self, place: Vector) -> bool {
        let nearest =
            self.crew().into_iter().min_by_key(|(_, feet)| (*feet - place).abs().element_sum());
        nearest.is_some_and(|(seat, _)| seat == self.seat)
    }

    /// In order of seat, each takes the nearest of the sites that have the fewest takers.
    fn own_site(&self, objective: &Objective) -> Option<Site> {
        let mut sites: Vec<_> = objective.unfinished().map(|site| (0, site)).collect();
        for (seat, feet) in self.crew() {
            let (takers, site) = sites
                .iter_mut()
                .min_by_key(|(takers, site)| (*takers, (site.feet - feet).abs().element_sum()))?;
            if seat == self.seat {
                return Some(*site);
            }
            *takers += 1;
        }
        None
    }
}
