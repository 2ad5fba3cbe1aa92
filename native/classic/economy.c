#include "classic/economy.h"

#include "classic/items.h"
#include "engine/random.h"

bool economy_can_afford(const Game *g, const Tank *tank, int item) {
    return tank->money >= figures_of(g, item)->price;
}

/* `Suprise` */
static int draw_gift(Game *g) {
    enum { DEFENCE_CHANCE = 51 }; /* in 256 */
    if (random_byte(&g->field) < DEFENCE_CHANCE)
        return random_between(&g->field, BATTERY, SPY_HARD);
    return random_between(&g->field, MISSILE, LASER);
}

/* `PurchaseWeaponNow`. A full stock is no reason for a discount. */
void economy_buy(Game *g, Tank *tank, int item) {
    tank->money -= figures_of(g, item)->price;
    if (item == GIFT)
        item = draw_gift(g);
    int stock = tank->stock[item] + figures_of(g, item)->units;
    tank->stock[item] = (uint8_t)(stock < SCORCH_MAX_STOCK ? stock : SCORCH_MAX_STOCK);
}

void economy_award_points(Game *g, int seat) {
    g->sides[seat].points += g->deaths;
}

/* Returns whether the account could bear the loss. It wraps upwards and stops at 0. */
static bool settle(uint16_t *account, uint16_t gain, uint16_t loss) {
    *account += gain;
    bool solvent = *account >= loss;
    *account = solvent ? *account - loss : 0;
    return solvent;
}

static void total_teams(Game *g) {
    scorch_side *teams = &g->sides[SCORCH_MAX_PLAYERS];
    for (scorch_side *team = teams; team < teams + 2; team++)
        team->earned = team->points = team->hits = 0;
    for (int seat = 0; seat < player_count(g); seat++) {
        scorch_side *team = &teams[team_of(seat)];
        team->points += g->sides[seat].points;
        team->hits += g->sides[seat].hits;
        team->earned += g->sides[seat].earned;
    }
}

/* `CalculateGains`. Each player's last subtraction leaves its carry in the next one's sum. */
void economy_pay_round(Game *g) {
    bool carry = false;
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        Tank *tank = &g->tanks[seat];
        tank->gain = (uint16_t)(2 * (tank->gain + tank->energy + carry));
        settle(&tank->money, tank->gain, tank->loss);
        carry = settle(&g->sides[seat].earned, tank->gain, tank->loss);
    }
    total_teams(g);
}

static uint32_t merit(const scorch_side *side) {
    return (uint32_t)side->points << 24 | (uint32_t)side->hits << 16 | side->earned;
}

/* Stable, so that equals keep their order. */
static void sort_worst_first(const Game *g, uint8_t *order, int count) {
    for (int next = 1; next < count; next++) {
        uint8_t side = order[next];
        int place = next;
        for (; place > 0 && merit(&g->sides[order[place - 1]]) > merit(&g->sides[side]); place--)
            order[place] = order[place - 1];
        order[place] = side;
    }
}

/* `SortSequence` */
void economy_rank(Game *g) {
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++)
        g->order[seat] = (uint8_t)seat;
    sort_worst_first(g, g->order, player_count(g));
    if (g->setup.options.teams)
        sort_worst_first(g, &g->order[SCORCH_MAX_PLAYERS], 2);
    for (int number = 0; number < SCORCH_SIDES; number++) {
        const scorch_side *side = &g->sides[number];
        g->ranked[number] = (scorch_score){side->points, side->hits, side->earned};
    }
}
