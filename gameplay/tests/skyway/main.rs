//! Skyway's course and plane.

mod course;
mod plane;
mod search;

use gobsmack_gameplay::skyway::{Acts, Course, Grade, Plane};
use gobsmack_gameplay::{Buttons, Controls, Predicted, Seat, Tick};

const GRADES: [Grade; 3] = [Grade::Gentle, Grade::Fair, Grade::Fierce];

fn course(seed: u64) -> Course {
    Course {
        seed,
        grade: Grade::Fair,
        first_level: 1.try_into().unwrap(),
        forgiving: false,
        is_flight: false,
    }
}

fn ready() -> Plane {
    Plane::new(Seat::try_from(0).unwrap())
}

fn step(plane: &mut Plane, flap: bool, course: &Course) -> Acts {
    let buttons = if flap { Buttons::UP } else { Buttons::empty() };
    plane.step(Tick(0), Controls { buttons, ..Controls::default() }, course)
}
