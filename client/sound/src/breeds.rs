//! Finds each breed's cries by name: `goblins/BREED/SOUND.ogg`, or `SOUND-ATTACK.ogg` for a boss.

use std::collections::HashMap;

use crate::clip::Clip;
use crate::{GoblinSound, SoundError, library};

const FOLDER: &str = "goblins";
const FALLBACK: &str = "grunt";
const ATTACKS: u8 = 3;

pub struct Breed {
    /// Indexed by [`GoblinSound`], then by attack.
    clips: Vec<Vec<&'static Clip>>,
    /// A boss is a breed whose attacks are numbered.
    pub is_boss: bool,
}

impl Breed {
    fn load(name: &str) -> Result<Self, SoundError> {
        let attacks = |cry| (0..ATTACKS).map(|at| library::load(&file(name, at, cry))).collect();
        Ok(Self {
            clips: GoblinSound::ALL.into_iter().map(attacks).collect::<Result<_, _>>()?,
            is_boss: library::has(&format!("{FOLDER}/{name}/{}-0", GoblinSound::WindUp.name())),
        })
    }

    pub fn clip(&self, attack: u8, cry: GoblinSound) -> &'static Clip {
        let attacks = &self.clips[cry as usize];
        attacks.get(usize::from(attack)).unwrap_or(&attacks[0])
    }
}

/// The closest file that exists.
fn file(breed: &str, attack: u8, cry: GoblinSound) -> String {
    let own = format!("{FOLDER}/{breed}/{}", cry.name());
    let choices = [format!("{own}-{attack}"), format!("{own}-0"), own];
    let found = choices.into_iter().find(|name| library::has(name));
    found.unwrap_or_else(|| format!("{FOLDER}/{FALLBACK}/{}", cry.name()))
}

pub struct Breeds {
    by_name: HashMap<&'static str, Breed>,
    fallback: Breed,
}

impl Breeds {
    pub fn load() -> Result<Self, SoundError> {
        let named = |name| Breed::load(name).map(|breed| (name, breed));
        let by_name = library::folders(FOLDER).map(named).collect::<Result<_, _>>()?;
        Ok(Self { by_name, fallback: Breed::load(FALLBACK)? })
    }

    pub fn get(&self, name: &str) -> &Breed {
        self.by_name.get(name).unwrap_or(&self.fallback)
    }
}
