#include "defence.h"

#include "random.h"
#include "soil.h"
#include "tank.h"
#include "tank_picture.h"

enum { PAUSE_FOR_SOUND = 14 };

/* `invSelectDef` */
void defence_activate(Match *m, Tank *tank, int item) {
    switch (item) {
    case WHITE_FLAG:
        sound_effect(m, EFFECT_WHITE_FLAG);
        tank->shield = tank->defence = tank->defence == WHITE_FLAG ? NO_DEFENCE : WHITE_FLAG;
        return; /* it is never used up */
    case BATTERY:
        sound_effect(m, EFFECT_BATTERY);
        tank_recharge(tank);
        break;
    case AUTO_DEFENSE:
        sound_effect(m, EFFECT_AUTO_DEFENSE);
        tank->auto_defence = true;
        break;
    case LONG_SCHLONG:
        sound_effect(m, EFFECT_LONG_BARREL);
        tank->barrel_length = LONG_BARREL;
        break;
    case LAZY_BOY:
    case LAZY_DARWIN: m->pending_aid = (uint8_t)item; break;
    case SPY_HARD: m->pending_spy = true; break;
    default: tank_set_defence(tank, item);
    }
    tank->stock[item]--;
}

/* `UseBattery.UseIt` */
void defence_use_battery(Match *m, Tank *tank) {
    tank->stock[BATTERY]--;
    tank_recharge(tank);
    sound_effect(m, EFFECT_BATTERY);
    clock_wait_frames(m, PAUSE_FOR_SOUND);
}

/* `UseBattery` */
void defence_use_battery_if_low(Match *m, Tank *tank) {
    if (tank->energy < 30 && tank->stock[BATTERY] > 0)
        defence_use_battery(m, tank);
}

/* `GetBestDefensive` */
void defence_raise_best(Match *m, Tank *tank) {
    for (int item = BOUNCY_CASTLE; item >= PARACHUTE && tank->defence == NO_DEFENCE; item--) {
        if (tank->stock[item] == 0)
            continue;
        tank->stock[item]--;
        tank_set_defence(tank, item);
        sound_effect(m, EFFECT_AUTO_DEFENSE);
        clock_wait_frames(m, PAUSE_FOR_SOUND);
    }
}

/* `WhiteFlag` */
void defence_surrender(Match *m, Tank *tank) {
    sound_effect(m, EFFECT_DEATH);
    tank_flash(m, tank);
    tank_erase(m, tank);
    tank_withdraw(tank);
    tank->defence = NO_DEFENCE;
    screen_hide_sprites(m);
    tanks_draw(m);
    sound_effect(m, EFFECT_SILENCE);
    soil_clear_range(m);
    soil_widen_range(m, tank_centre_x(tank), TANK_WIDTH / 2);
    soil_settle(m);
}

static void invert_byte(Match *m, int offset) {
    clock_spend(m, COST_SNOW_BYTE);
    playfield_put(m, offset, ~m->screen.playfield[offset]);
}

/* A strip blinks for a frame, then gets flakes on a chequered half of every other row. */
static void snow_on_strip(Match *m, int x) {
    enum { LOWEST_ROW = 120 };
    for (int y = LOWEST_ROW; y >= 0; y -= 2)
        invert_byte(m, playfield_offset(x, y));
    clock_wait_frames(m, 1);
    for (int y = LOWEST_ROW; y >= 0; y -= 2) {
        uint8_t chequer = y % 4 == 0 ? 0xaa : 0x55;
        invert_byte(m, playfield_offset(x, y));
        playfield_paint(m, playfield_offset(x, y), ~random_byte(m) & chequer, SOIL);
    }
}

/* `AtomicWinter` */
void defence_nuclear_winter(Match *m, Tank *tank) {
    sound_effect(m, EFFECT_SANDHOG);
    for (int x = 0; x < SCORCH_WIDTH; x += 8)
        snow_on_strip(m, x);
    tank->defence = NO_DEFENCE;
    soil_range_everywhere(m);
    soil_settle_with_tanks(m);
}
