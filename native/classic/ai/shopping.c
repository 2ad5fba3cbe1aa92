/* Computers shop by drawing items at random, and buy those that they like and can afford. */
#include "classic/ai/ai.h"
#include "classic/economy.h"
#include "classic/items.h"
#include "engine/clock.h"
#include "engine/random.h"

typedef bool Taste[SCORCH_ITEMS];

/* `PurchaseMeTable` */
static const Taste BROAD = {
    [MISSILE] = true,       [BABY_NUKE] = true,     [NUKE] = true,
    [LEAPFROG] = true,      [FUNKY_BOMB] = true,    [MIRV] = true,
    [DEATHS_HEAD] = true,   [NAPALM] = true,        [HOT_NAPALM] = true,
    [BABY_ROLLER] = true,   [ROLLER] = true,        [HEAVY_ROLLER] = true,
    [BATTERY] = true,       [PARACHUTE] = true,     [STRONG_PARACHUTE] = true,
    [MAG_DEFLECTOR] = true, [SHIELD] = true,        [HEAVY_SHIELD] = true,
    [FORCE_SHIELD] = true,  [BOUNCY_CASTLE] = true,
};

/* `PurchaseMeTable2` */
static const Taste CHOOSY = {
    [MISSILE] = true,      [BABY_NUKE] = true,        [NUKE] = true,          [HOT_NAPALM] = true,
    [BATTERY] = true,      [STRONG_PARACHUTE] = true, [MAG_DEFLECTOR] = true, [HEAVY_SHIELD] = true,
    [FORCE_SHIELD] = true, [BOUNCY_CASTLE] = true,
};

/* `TryToPurchaseOnePiece`, so many times. */
static void browse(Game *g, const Taste taste, int first, int last, int tries) {
    for (; tries > 0; tries--) {
        int item = random_between(&g->field, first, last);
        clock_spend_in_the_dark(&g->field, COST_PURCHASE);
        if (taste[item] && economy_can_afford(g, mover(g), item))
            economy_buy(g, mover(g), item);
    }
}

static int wealth(Game *g) {
    return mover(g)->money >> 8;
}

/* The count is a byte that is tested by its sign, so the rich may get a single try. */
static int tries_for(int count) {
    uint8_t byte = (uint8_t)count;
    return byte <= 128 ? byte + 1 : 1;
}

/* `PurchaseAI` */
void ai_shop(Game *g) {
    switch (level_of(g, mover(g))) {
    case SCORCH_MORON: break;
    case SCORCH_SHOOTER:
        browse(g, BROAD, BATTERY, STRONG_PARACHUTE, 1);
        browse(g, BROAD, MISSILE, HEAVY_ROLLER, 4);
        break;
    case SCORCH_POOLSHARK:
        browse(g, BROAD, BATTERY, BOUNCY_CASTLE, 1);
        browse(g, BROAD, MISSILE, DIRT_CHARGE, 6);
        break;
    case SCORCH_SPOILER:
    case SCORCH_CYBORG:
        browse(g, CHOOSY, BATTERY, BOUNCY_CASTLE, tries_for(wealth(g) / 2));
        browse(g, CHOOSY, BABY_MISSILE, LASER, tries_for(wealth(g) * 8));
        break;
    default:
        browse(g, BROAD, BATTERY, BOUNCY_CASTLE, tries_for(wealth(g) / 2));
        browse(g, BROAD, MISSILE, DIRT_CHARGE, tries_for(wealth(g) * 2));
    }
}
