#include "classic/items.h"

#include "engine/field.h"

/* Name, price, units, symbol, energy. */
const scorch_item scorch_items[SCORCH_ITEMS] = {
    [BABY_MISSILE] = {"Baby Missile", 0, 10, 0x40, 0},
    [MISSILE] = {"Missile", 96, 5, 0x41, 0},
    [BABY_NUKE] = {"Baby Nuke", 111, 2, 0x42, 0},
    [NUKE] = {"Nuke", 144, 1, 0x43, 0},
    [LEAPFROG] = {"LeapFrog", 192, 2, 0x44, 0},
    [FUNKY_BOMB] = {"Funky Bomb", 293, 3, 0x45, 0},
    [MIRV] = {"MIRV", 456, 2, 0x46, 0},
    [DEATHS_HEAD] = {"Death's Head", 337, 1, 0x47, 0},
    [NAPALM] = {"Napalm", 125, 4, 0x48, 0},
    [HOT_NAPALM] = {"Hot Napalm", 162, 2, 0x49, 0},
    [TRACER] = {"Tracer", 102, 20, 0x4a, 0},
    [SMOKE_TRACER] = {"Smoke Tracer", 291, 10, 0x4b, 0},
    [BABY_ROLLER] = {"Baby Roller", 211, 5, 0x4c, 0},
    [ROLLER] = {"Roller", 244, 3, 0x4d, 0},
    [HEAVY_ROLLER] = {"Heavy Roller", 326, 2, 0x4e, 0},
    [RIOT_CHARGE] = {"Riot Charge", 230, 5, 0x4f, 0},
    [RIOT_BLAST] = {"Riot Blast", 241, 2, 0x50, 0},
    [RIOT_BOMB] = {"Riot Bomb", 259, 5, 0x51, 0},
    [HEAVY_RIOT_BOMB] = {"Heavy Riot Bomb", 272, 2, 0x52, 0},
    [DIGGER] = {"Digger", 176, 5, 0x54, 0},
    [HEAVY_DIGGER] = {"Heavy Digger", 207, 2, 0x55, 0},
    [SANDHOG] = {"Sandhog", 191, 5, 0x57, 0},
    [HEAVY_SANDHOG] = {"Heavy Sandhog", 223, 2, 0x58, 0},
    [DIRT_CLOD] = {"Dirt Clod", 104, 5, 0x59, 0},
    [DIRT_BALL] = {"Dirt Ball", 130, 3, 0x5a, 0},
    [TON_OF_DIRT] = {"Ton of Dirt", 171, 1, 0x5b, 0},
    [LIQUID_DIRT] = {"Liquid Dirt", 330, 4, 0x60, 0},
    [DIRT_CHARGE] = {"Dirt Charge", 343, 2, 0x7b, 0},
    [PROPAGANDA] = {"Propaganda", 234, 4, 0x53, 0},
    [STOMP] = {"Stomp", 208, 2, 0x56, 0},
    [GIFT] = {"Best F...g Gifts", 170, 1, 0x1f, 0},
    [LASER] = {"Laser", 277, 5, 0x20, 0},
    [WHITE_FLAG] = {"White Flag", 0, 1, 0x5f, 0},
    [BATTERY] = {"Battery", 300, 3, 0x1c, 0},
    [HOVERCRAFT] = {"Hovercraft", 352, 2, 0x06, 98},
    [PARACHUTE] = {"Parachute", 234, 3, 0x1b, 0},
    [STRONG_PARACHUTE] = {"Strong Parachute", 1000, 2, 0x1b, 99},
    [MAG_DEFLECTOR] = {"Mag Deflector", 745, 2, 0x1e, 99},
    [SHIELD] = {"Shield", 224, 3, 0x3b, 0},
    [HEAVY_SHIELD] = {"Heavy Shield", 628, 2, 0x3d, 99},
    [FORCE_SHIELD] = {"Force Shield", 1100, 3, 0x3c, 99},
    [BOUNCY_CASTLE] = {"Bouncy Castle", 512, 1, 0x3f, 99},
    [LONG_SCHLONG] = {"Long Schlong", 2100, 2, 0x1d, 0},
    [NUCLEAR_WINTER] = {"Nuclear Winter", 1000, 1, 0x7d, 0},
    [LAZY_BOY] = {"Lazy Boy", 500, 2, 0x02, 0},
    [LAZY_DARWIN] = {"Lazy Darwin", 730, 2, 0x03, 0},
    [AUTO_DEFENSE] = {"Auto Defense", 250, 2, 0x5e, 0},
    [SPY_HARD] = {"Spy Hard", 83, 4, 0x7c, 0},
};

static scorch_sizes sizes_of(int item) {
    return item < SCORCH_WEAPONS ? scorch_weapon_sizes(item) : (scorch_sizes){0};
}

void scorch_original_arsenal(scorch_arsenal *arsenal) {
    for (int item = 0; item < SCORCH_ITEMS; item++) {
        const scorch_item *row = &scorch_items[item];
        arsenal->items[item] =
            (scorch_figures){row->price, sizes_of(item).usual, row->units, row->energy};
    }
}

/* What is free stays free, so that the shop's lists are never empty. A defence that has no energy
 * has no use for any. */
void scorch_figure_limits(int item, scorch_figures *least, scorch_figures *most) {
    bool is_free = scorch_items[item].price == 0, charged = scorch_items[item].energy > 0;
    *least = (scorch_figures){.size = sizes_of(item).least, .units = 1, .energy = charged};
    *most = (scorch_figures){.price = is_free ? 0 : UINT16_MAX,
                             .size = sizes_of(item).most,
                             .units = SCORCH_MAX_STOCK,
                             .energy = charged ? SCORCH_MAX_ENERGY : 0};
}

bool arsenal_is_valid(const scorch_arsenal *arsenal) {
    for (int item = 0; item < SCORCH_ITEMS; item++) {
        scorch_figures given = arsenal->items[item], least, most;
        scorch_figure_limits(item, &least, &most);
        if (given.price > most.price || !within(given.size, least.size, most.size) ||
            !within(given.units, least.units, most.units) ||
            !within(given.energy, least.energy, most.energy))
            return false;
    }
    return true;
}
