//! The colours, type and panel that every screen shares.

use super::gfx::{Canvas, Color, Rect, Style};

/// Text.
pub const INK: Color = Color::hex(0xf0_f4_ff);
/// Text that matters less.
pub const MUTED: Color = Color::hex(0x9c_a9_d4);
/// The darkest background, and the veil that dims a scene.
pub const NIGHT: Color = Color::hex(0x03_04_10);
/// The fill of a panel.
pub const PANEL: Color = Color::hex(0x0a_0f_26);
/// The outline of a panel or a button.
pub const EDGE: Color = Color::hex(0x2b_39_66);
/// The fill of a button that is lit.
pub const LIT_FACE: Color = Color::hex(0x12_42_66);

pub const CYAN: Color = Color::hex(0x45_de_ff);
pub const BLUE: Color = Color::hex(0x3c_96_ff);
pub const GOLD: Color = Color::hex(0xff_cd_52);
pub const ORANGE: Color = Color::hex(0xff_8c_3a);
pub const GREEN: Color = Color::hex(0x4c_e8_96);
pub const VIOLET: Color = Color::hex(0xb8_8c_ff);
pub const PINK: Color = Color::hex(0xff_4f_9e);
pub const RED: Color = Color::hex(0xff_6b_5e);
pub const STEEL: Color = Color::hex(0xc8_d2_ea);

/// For short labels in capitals.
pub const CAPTION: Style = Style::new(13.0, MUTED).tracked(0.13);
/// The least height and width of anything that can be pressed.
pub const TARGET: f32 = 44.0;
/// The radius of the corners of panels and of menus' buttons.
pub const CORNER: f32 = 12.0;
/// The same for the editors' compact widgets.
pub const WIDGET_CORNER: f32 = 6.0;

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area, CORNER, PANEL.fade(0.9));
    canvas.rounded_outline(area, CORNER, 1.4, EDGE.fade(0.9));
}

/// A bar filled to `share`, with a spark at its tip.
pub fn meter(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    let radius = area.height() / 2.0;
    canvas.rounded(area, radius, INK.fade(0.12));

    if share > 0.0 {
        let width = (area.width() * share.min(1.0)).max(area.height());
        let filled = Rect::new(area.min.x, area.min.y, width, area.height());
        canvas.rounded(filled, radius, color);
        canvas.glow(filled.at(1.0, 0.5), area.height() * 2.0, color.light(0.7));
    }
}
