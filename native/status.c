#include "status.h"

#include <stdlib.h>
#include <string.h>

#include "heading.h"
#include "items.h"
#include "text.h"

/* Where each field starts. */
enum {
    AT_NAME = 7,
    AT_CONTROLLER = 16,
    AT_WEAPON_SYMBOL = 19,
    AT_WEAPON_STOCK = 21,
    AT_WEAPON_NAME = 24,
    AT_ENERGY = 48,
    AT_SHIELD = 50,
    AT_ANGLE = 62,
    AT_FORCE = 75,
    AT_ROUND = 87,
    AT_WIND = 97,
    AT_AUTO_DEFENCE = 101,
    AT_DEFENCE = 102,
};

enum { BLANK = 0, JOYSTICK = 0x0a, COMPUTER = 0x5e, LEFT_ARROW = 0x7e, RIGHT_ARROW = 0x7f };
enum { ITEM_NAME_LENGTH = 16 };

static void put(Match *m, int at, int code) {
    screen_put(m, &m->screen.status[at], code);
}

static void put_text(Match *m, int at, const char *text, int width) {
    for (int i = 0; i < width; i++)
        put(m, at + i, *text ? screen_code(*text++) : BLANK);
}

/* `displaybyte` and `displaydec5` */
void status_format_number(Match *m, uint8_t *codes, int digits, unsigned value) {
    clock_spend(m, (uint32_t)digits * (digits > 2 ? COST_LONG_DIGIT : COST_DIGIT));
    if (digits == 2)
        value %= 100;
    for (int i = digits - 1; i >= 0; i--, value /= 10)
        codes[i] = value == 0 && i < digits - 1 ? BLANK : screen_code((char)('0' + value % 10));
}

static void put_number(Match *m, int at, int digits, unsigned value) {
    uint8_t codes[5];
    status_format_number(m, codes, digits, value);
    for (int i = 0; i < digits; i++)
        put(m, at + i, codes[i]);
}

/* Two digits between arrows, of which the one on the side of `sign` shows. */
static void put_pointing_number(Match *m, int at, int sign, unsigned value) {
    put(m, at, sign < 0 ? LEFT_ARROW : BLANK);
    put(m, at + 3, sign > 0 ? RIGHT_ARROW : BLANK);
    put_number(m, at + 1, 2, value);
}

/* `DisplayWeaponName`, which finds a name by reading through all those before it. */
static void put_item_name(Match *m, int at, int item) {
    for (int earlier = 0; earlier < item; earlier++)
        clock_spend(m, (uint32_t)strlen(scorch_items[earlier].name) * COST_NAME_SEARCH);
    put_text(m, at, scorch_items[item].name, ITEM_NAME_LENGTH);
}

static void put_brackets(Match *m, int open, int close, bool shown) {
    put(m, open, shown ? screen_code('(') : BLANK);
    put(m, close, shown ? screen_code(')') : BLANK);
}

void status_reset(Match *m) {
    clock_spend_in_the_dark(m, SCORCH_STATUS_BYTES * COST_COPY_BYTE);
    put_text(m, 0, "Player:", SCORCH_ROW_BYTES);
    put(m, AT_CONTROLLER, JOYSTICK);
    put_text(m, SCORCH_ROW_BYTES, "Energy:        Angle:        Force:", SCORCH_ROW_BYTES);
    put_text(m, 2 * SCORCH_ROW_BYTES, "Round:     Wind:", SCORCH_ROW_BYTES);
}

/* `TankStatusColoursTable` */
void status_set_colour(Match *m, const Tank *tank, bool by_team) {
    static const uint8_t of_player[] = {0x74, 0xc4, 0x24, 0xe4, 0x54, 0x94};
    static const uint8_t of_team[] = {0x24, 0x74};
    int seat = seat_of(m, tank);
    screen_put(m, &m->screen.status_paper, by_team ? of_team[team_of(seat)] : of_player[seat]);
}

/* `PutTankNameOnScreen`. A spy sees his own joystick's number beside other people's names. */
void status_show_player(Match *m, const Tank *tank) {
    int seat = seat_of(m, tank), level = level_of(m, tank);
    const char *title = !m->setup.options.teams ? "Player" : team_of(seat) ? "B-Team" : "A-Team";
    put_text(m, 0, title, (int)strlen(title));
    for (int i = 0; i < SCORCH_NAME_LENGTH; i++)
        put(m, AT_NAME + i, m->sides[seat].name[i]);
    bool human = level == SCORCH_HUMAN;
    put(m, AT_CONTROLLER, human ? JOYSTICK : COMPUTER);
    put(m, AT_CONTROLLER + 1,
        screen_code('0') + (human ? m->setup.players[m->mover].port + 1 : level));
    status_show_figures(m, tank);
}

static void show_defence(Match *m, const Tank *tank) {
    bool defended = tank->defence != NO_DEFENCE;
    put(m, AT_AUTO_DEFENCE, tank->auto_defence ? COMPUTER : BLANK);
    if (defended)
        put_item_name(m, AT_DEFENCE + 1, tank->defence);
    else
        put_text(m, AT_DEFENCE + 1, "", ITEM_NAME_LENGTH);
    put_brackets(m, AT_DEFENCE, AT_DEFENCE + ITEM_NAME_LENGTH + 1, defended);
}

static void show_energy(Match *m, const Tank *tank) {
    bool charged = tank->defence != NO_DEFENCE && tank->shield > 0;
    put_number(m, AT_ENERGY, 2, tank->energy);
    if (charged)
        put_number(m, AT_SHIELD + 1, 2, tank->shield);
    else
        put_text(m, AT_SHIELD + 1, "", 2);
    put_brackets(m, AT_SHIELD, AT_SHIELD + 3, charged);
}

/* `DisplayStatus` */
void status_show_figures(Match *m, const Tank *tank) {
    clock_spend(m, COST_STATUS);
    put(m, AT_WEAPON_SYMBOL, scorch_items[tank->weapon].symbol);
    put_number(m, AT_WEAPON_STOCK, 2, tank->stock[tank->weapon]);
    put_item_name(m, AT_WEAPON_NAME, tank->weapon);
    show_defence(m, tank);
    show_energy(m, tank);
    put_pointing_number(m, AT_WIND, m->wind, (unsigned)abs(m->wind) / 16);
    put_number(m, AT_ROUND, 2, m->round);
    put_number(m, AT_FORCE, 5, tank->force);
    status_show_angle(m, tank);
}

/* `displayAngle`: degrees above the nearer horizon. */
void status_show_angle(Match *m, const Tank *tank) {
    uint8_t elevation = (uint8_t)(tank->angle > ANGLE_UP ? ANGLE_LEFT - tank->angle : tank->angle);
    put_pointing_number(m, AT_ANGLE, ANGLE_UP - tank->angle, elevation);
}
