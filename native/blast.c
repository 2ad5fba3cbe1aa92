#include "blast.h"

#include "circle.h"
#include "line.h"
#include "soil.h"
#include "tank.h"
#include "tank_picture.h"

enum { ENERGY_PER_PIXEL = 8 };

/* Returns whether the blow used up the tank's shield. */
static bool strike(Match *m, Tank *tank, int damage) {
    switch (tank->defence) {
    case SHIELD: return true;
    case MAG_DEFLECTOR:
    case HEAVY_SHIELD:
    case FORCE_SHIELD:
    case BOUNCY_CASTLE:
        tank_hurt(tank, mover(m), tank_drain_shield(tank, damage));
        return tank->shield == 0;
    default: tank_hurt(tank, mover(m), damage); return false;
    }
}

static void hurt_tanks(Match *m, Point centre, int radius) {
    for (int seat = player_count(m) - 1; seat >= 0; seat--) {
        Tank *tank = &m->tanks[seat];
        if (!tank->standing)
            continue;
        int distance = line_measure(m, centre, point_at(tank->x + 3, tank->y - 2));
        if (distance < radius && strike(m, tank, (radius - distance + 1) * ENERGY_PER_PIXEL)) {
            tank_lose_defence(m, tank);
            /* Redrawing moved the pen, and the remaining tanks are measured from there. */
            centre = m->muzzle;
        }
    }
}

/* `xmissile` */
void blast(Match *m, Point centre, int radius) {
    soil_widen_range(m, centre.x, radius);
    for (int ring = 1; ring < radius; ring += 2)
        circle_draw(m, centre, (uint8_t)ring, SOIL);
    for (int ring = 1; ring < radius; ring++)
        circle_draw(m, centre, (uint8_t)ring, SKY);
    hurt_tanks(m, centre, radius);
}
