//! Ways to measure what a hero can do, for comparing one build with another.

use super::*;

impl TestHarness {
    pub fn harm(&self, key: GoblinKey) -> i32 {
        (self[key].full_life - self[key].life) as i32
    }

    pub fn pace_of(&mut self, name: &str) -> i32 {
        let goblin = self.goblin(name, at(300, FLOOR));
        self[goblin].speed
    }

    /// Uses a weapon once, and returns the harm that has come to each of `goblins` a while later.
    pub fn attack<const N: usize>(&mut self, weapon: Buttons, goblins: [GoblinKey; N]) -> [i32; N] {
        self.tap(weapon);
        self.play(seconds(1));
        goblins.map(|key| self.harm(key))
    }

    /// The harm that one use of a weapon does to a dummy on the floor.
    pub fn harm_at(&mut self, weapon: Buttons, x: i32) -> i32 {
        let dummy = self.dummy(x, FLOOR);
        let [harm] = self.attack(weapon, [dummy]);
        self.battle.horde.clear();
        harm
    }

    /// The farthest that a weapon reaches ahead, to the nearest ten pixels.
    pub fn range(&mut self, weapon: Buttons) -> i32 {
        let line: Vec<_> = (1..100).map(|step| 10 * step).collect();
        line[line.partition_point(|ahead| self.harm_at(weapon, 1280 + ahead) > 0) - 1]
    }

    /// The harm done to one goblin by holding a weapon's key for five seconds.
    pub fn sustained(&mut self, weapon: Buttons) -> i32 {
        let dummy = self.dummy(1340, FLOOR);
        for _ in 0..seconds(5) {
            self[dummy].body = gobsmack_gameplay::Body::at_rest(at(1340, FLOOR));
            self.player(0).life = FULL_LIFE;
            self.hold(weapon, 1);
        }
        self.harm(dummy)
    }

    /// What two thousand kills by the sword leave.
    pub fn drops(&mut self) -> Vec<Loot> {
        let mut drops = Vec::new();
        for _ in 0..400 {
            for _ in 0..5 {
                let dummy = self.dummy(1360, FLOOR);
                self[dummy].life = 1;
            }
            self.tap(Buttons::SWORD);
            drops.extend(self.loot());
            drops.extend(self.heard.drain(..).filter_map(|what| match what {
                GameEvent::Took(loot) => Some(loot),
                _ => None,
            }));
            self.battle.loot_drops.clear();
            self.play(millis(500));
        }
        drops
    }

    pub fn finds(&mut self, loot: Loot) -> i32 {
        self.drops().into_iter().filter(|found| *found == loot).count() as i32
    }

    /// Dummies in a row from `x`, hovering just over the line of fire.
    pub fn bystanders<const N: usize>(&mut self, x: i32, gap: i32) -> [GoblinKey; N] {
        std::array::from_fn(|place| self.dummy(x + gap * place as i32, FLOOR - 60))
    }
}
