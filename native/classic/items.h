/* The rows of scorch_items: the weapons, which the engine names, and then the defences. */
#ifndef CLASSIC_ITEMS_H
#define CLASSIC_ITEMS_H

#include "classic/scorch.h"
#include "engine/weapon_kinds.h"

typedef enum {
    WHITE_FLAG = SCORCH_WEAPONS,
    BATTERY,
    HOVERCRAFT,
    PARACHUTE,
    STRONG_PARACHUTE,
    MAG_DEFLECTOR,
    SHIELD,
    HEAVY_SHIELD,
    FORCE_SHIELD,
    BOUNCY_CASTLE,
    LONG_SCHLONG,
    NUCLEAR_WINTER,
    LAZY_BOY,
    LAZY_DARWIN,
    AUTO_DEFENSE,
    SPY_HARD
} Defence;

enum { NO_DEFENCE = 0, NO_AID = 0 };

bool arsenal_is_valid(const scorch_arsenal *arsenal);

#endif
