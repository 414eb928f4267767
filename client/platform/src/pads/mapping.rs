//! A layout for a pad that SDL does not know.

/// In the order that most plain USB pads number them.
const BUTTONS: [&str; 12] = [
    "a",
    "b",
    "x",
    "y",
    "leftshoulder",
    "rightshoulder",
    "lefttrigger",
    "righttrigger",
    "back",
    "start",
    "leftstick",
    "rightstick",
];
const HAT: &str = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";

/// In SDL's format. There is none for a device that is no pad, such as pedals or a keyboard.
pub fn usual_mapping(axes: u32, buttons: u32, hats: u32) -> Option<String> {
    if !(2..=32).contains(&buttons) || axes < 2 && hats == 0 {
        return None;
    }
    let mut names: Vec<_> = BUTTONS.into_iter().take(buttons as usize).collect();
    // A small pad's last two buttons are Select and Start.
    if let [_, _, .., back, start] = &mut names[..]
        && buttons < 10
    {
        *back = "back";
        *start = "start";
    }
    let mut parts: Vec<_> =
        names.iter().enumerate().map(|(number, name)| format!("{name}:b{number}")).collect();
    if axes >= 2 {
        parts.push("leftx:a0,lefty:a1".into());
    }
    // With more axes than this some are triggers, and one taken for a stick would always aim.
    if axes == 4 {
        parts.push("rightx:a2,righty:a3".into());
    }
    if hats > 0 {
        parts.push(HAT.into());
    }
    Some(parts.join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_pad_can_still_pause_and_pedals_are_no_pad() {
        let mapping = usual_mapping(2, 4, 0).unwrap();
        assert_eq!(mapping, "a:b0,b:b1,back:b2,start:b3,leftx:a0,lefty:a1");
        assert_eq!([usual_mapping(3, 0, 0), usual_mapping(2, 80, 0)], [None, None]);
    }
}
