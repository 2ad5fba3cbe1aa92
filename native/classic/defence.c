#include "classic/defence.h"

#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/random.h"
#include "engine/soil.h"

enum { PAUSE_FOR_SOUND = 14 };

/* `invSelectDef` */
void defence_activate(Game *g, Tank *tank, int item) {
    switch (item) {
    case WHITE_FLAG:
        sound_effect(&g->field, EFFECT_WHITE_FLAG);
        tank->shield = tank->defence = tank->defence == WHITE_FLAG ? NO_DEFENCE : WHITE_FLAG;
        return; /* it is never used up */
    case BATTERY:
        sound_effect(&g->field, EFFECT_BATTERY);
        tank_recharge(tank);
        break;
    case AUTO_DEFENSE:
        sound_effect(&g->field, EFFECT_AUTO_DEFENSE);
        tank->auto_defence = true;
        break;
    case LONG_SCHLONG:
        sound_effect(&g->field, EFFECT_LONG_BARREL);
        tank->barrel_length = LONG_BARREL;
        break;
    case LAZY_BOY:
    case LAZY_DARWIN: g->pending_aid = (uint8_t)item; break;
    case SPY_HARD: g->pending_spy = true; break;
    default: tank_set_defence(g, tank, item);
    }
    tank->stock[item]--;
}

/* `UseBattery.UseIt` */
void defence_use_battery(Game *g, Tank *tank) {
    tank->stock[BATTERY]--;
    tank_recharge(tank);
    sound_effect(&g->field, EFFECT_BATTERY);
    clock_wait_frames(&g->field, PAUSE_FOR_SOUND);
}

/* `UseBattery` */
void defence_use_battery_if_low(Game *g, Tank *tank) {
    if (tank->energy < 30 && tank->stock[BATTERY] > 0)
        defence_use_battery(g, tank);
}

/* `GetBestDefensive` */
void defence_raise_best(Game *g, Tank *tank) {
    for (int item = BOUNCY_CASTLE; item >= PARACHUTE && tank->defence == NO_DEFENCE; item--) {
        if (tank->stock[item] == 0)
            continue;
        tank->stock[item]--;
        tank_set_defence(g, tank, item);
        sound_effect(&g->field, EFFECT_AUTO_DEFENSE);
        clock_wait_frames(&g->field, PAUSE_FOR_SOUND);
    }
}

/* `WhiteFlag` */
void defence_surrender(Game *g, Tank *tank) {
    sound_effect(&g->field, EFFECT_DEATH);
    tank_flash(g, tank);
    tank_erase(g, tank);
    tank_withdraw(tank);
    tank->defence = NO_DEFENCE;
    screen_hide_sprites(&g->field);
    tanks_draw(g);
    sound_effect(&g->field, EFFECT_SILENCE);
    soil_clear_range(&g->field);
    soil_widen_range(&g->field, tank_centre_x(tank), TANK_WIDTH / 2);
    soil_settle(&g->field);
}

static void invert_byte(Game *g, int offset) {
    clock_spend(&g->field, COST_SNOW_BYTE);
    playfield_put(&g->field, offset, ~g->field.screen.playfield[offset]);
}

/* A strip blinks for a frame, then gets flakes on a chequered half of every other row. */
static void snow_on_strip(Game *g, int x) {
    enum { LOWEST_ROW = 120 };
    for (int y = LOWEST_ROW; y >= 0; y -= 2)
        invert_byte(g, playfield_offset(x, y));
    clock_wait_frames(&g->field, 1);
    for (int y = LOWEST_ROW; y >= 0; y -= 2) {
        uint8_t chequer = y % 4 == 0 ? 0xaa : 0x55;
        invert_byte(g, playfield_offset(x, y));
        playfield_paint(&g->field, playfield_offset(x, y), ~random_byte(&g->field) & chequer, SOIL);
    }
}

/* `AtomicWinter` */
void defence_nuclear_winter(Game *g, Tank *tank) {
    sound_effect(&g->field, EFFECT_SANDHOG);
    for (int x = 0; x < SCORCH_WIDTH; x += 8)
        snow_on_strip(g, x);
    tank->defence = NO_DEFENCE;
    soil_range_everywhere(&g->field);
    soil_settle_with_actors(&g->field);
}
