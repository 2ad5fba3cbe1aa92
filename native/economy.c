#include "economy.h"

#include "items.h"
#include "random.h"

bool economy_can_afford(const Tank *tank, int item) {
    return tank->money >= scorch_items[item].price;
}

/* `Suprise` */
static int draw_gift(Match *m) {
    enum { DEFENCE_CHANCE = 51 }; /* in 256 */
    if (random_byte(m) < DEFENCE_CHANCE)
        return random_between(m, BATTERY, SPY_HARD);
    return random_between(m, MISSILE, LASER);
}

/* `PurchaseWeaponNow`. A full stock is no reason for a discount. */
void economy_buy(Match *m, Tank *tank, int item) {
    tank->money -= scorch_items[item].price;
    if (item == GIFT)
        item = draw_gift(m);
    int stock = tank->stock[item] + scorch_items[item].units;
    tank->stock[item] = (uint8_t)(stock < SCORCH_MAX_STOCK ? stock : SCORCH_MAX_STOCK);
}

void economy_award_points(Match *m, int seat) {
    m->sides[seat].points += m->deaths;
}

/* Returns whether the account could bear the loss. It wraps upwards and stops at 0. */
static bool settle(uint16_t *account, uint16_t gain, uint16_t loss) {
    *account += gain;
    bool solvent = *account >= loss;
    *account = solvent ? *account - loss : 0;
    return solvent;
}

static void total_teams(Match *m) {
    scorch_side *teams = &m->sides[SCORCH_MAX_PLAYERS];
    for (scorch_side *team = teams; team < teams + 2; team++)
        team->earned = team->points = team->hits = 0;
    for (int seat = 0; seat < player_count(m); seat++) {
        scorch_side *team = &teams[team_of(seat)];
        team->points += m->sides[seat].points;
        team->hits += m->sides[seat].hits;
        team->earned += m->sides[seat].earned;
    }
}

/* `CalculateGains`. Each player's last subtraction leaves its carry in the next one's sum. */
void economy_pay_round(Match *m) {
    bool carry = false;
    for (int seat = player_count(m) - 1; seat >= 0; seat--) {
        Tank *tank = &m->tanks[seat];
        tank->gain = (uint16_t)(2 * (tank->gain + tank->energy + carry));
        settle(&tank->money, tank->gain, tank->loss);
        carry = settle(&m->sides[seat].earned, tank->gain, tank->loss);
    }
    total_teams(m);
}

static uint32_t merit(const scorch_side *side) {
    return (uint32_t)side->points << 24 | (uint32_t)side->hits << 16 | side->earned;
}

/* Stable, so that equals keep their order. */
static void sort_worst_first(const Match *m, uint8_t *order, int count) {
    for (int next = 1; next < count; next++) {
        uint8_t side = order[next];
        int place = next;
        for (; place > 0 && merit(&m->sides[order[place - 1]]) > merit(&m->sides[side]); place--)
            order[place] = order[place - 1];
        order[place] = side;
    }
}

/* `SortSequence` */
void economy_rank(Match *m) {
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++)
        m->order[seat] = (uint8_t)seat;
    sort_worst_first(m, m->order, player_count(m));
    if (m->setup.options.teams)
        sort_worst_first(m, &m->order[SCORCH_MAX_PLAYERS], 2);
    for (int number = 0; number < SCORCH_SIDES; number++) {
        const scorch_side *side = &m->sides[number];
        m->ranked[number] = (scorch_score){side->points, side->hits, side->earned};
    }
}
