/* Sits on the emulated Atari's bus, by way of the linker's --wrap. It answers RANDOM and watches
 * memory without costing the 6502 a cycle. machine.py is the other half. */
#include <stdint.h>

/* libatari800's own names. */
extern uint8_t MEMORY_mem[];
extern int ANTIC_ypos;
extern uint8_t GTIA_HPOSP0, GTIA_HPOSP1, GTIA_HPOSP2, GTIA_HPOSP3;
extern uint8_t GTIA_HPOSM0, GTIA_HPOSM1, GTIA_HPOSM2, GTIA_HPOSM3;
extern uint8_t GTIA_GRAFP0, GTIA_GRAFP1, GTIA_GRAFP2, GTIA_GRAFP3, GTIA_GRAFM;
uint8_t __real_MEMORY_HwGetByte(uint16_t address, int no_side_effects);
void __real_MEMORY_HwPutByte(uint16_t address, uint8_t value);
void __real_ANTIC_Frame(int draw);
void __real_CPU_GO(int limit);
void __real_CPU_NMI(void);
void __real_GTIA_NewPmScanline(void);

enum {
    VDSLST = 0x200, /* the vector of display list interrupts */
    FIRST_CHIP = 0xd000,
    PAL = 0xd014, /* read once a frame, as the game's vertical blank begins */
    RANDOM = 0xd20a,
    RANDOM_MIRROR = 0xd22a, /* reads that are no part of the match are pointed here */
    SKSTAT_MIRROR = 0xd22f, /* and the game's poll for a key here */
    WATCH_READS = 1,
    WATCH_WRITES = 2,
    LOG_WRITES = 4,
    LOG_ROOM = 1 << 20,
    NO_EFFECT = 0xff,
    SOUND_EFFECT = 1,   /* as in scorch_event_kind */
    FIRST_SCANLINE = 8, /* of the picture */
    ROWS = 240,
};

typedef struct {
    uint32_t frame;
    uint16_t address;
    uint16_t beam; /* twice the scanline, and one more once that has been drawn */
    uint8_t value, unused[3];
} Change;

/* What the chips held as a row of the picture was drawn. The emulator draws each at one instant. */
typedef struct {
    uint16_t interrupt;            /* the handler that was called on this row, or 0 */
    uint8_t places[8], players[4]; /* the players' places and then the missiles'; their bits */
    uint8_t missiles, unused;
} Row;

typedef struct {
    uint32_t frame;
    uint32_t changes; /* how many the log held */
    uint8_t kind, value, unused[2];
} Sound;

struct {
    uint64_t random_state, draws;
    uint32_t frame, polls, changes, sounds;
    uint16_t poke_address; /* if not 0, written at each poll */
    uint16_t latch, muted; /* the addresses of `sfx_effect`, if not 0, and `RMT_blocked` */
    uint8_t poke_value, drawing;
    uint8_t held_effect, handing_back;
    void (*on_watch)(uint16_t address);
} rig;

uint8_t rig_watches[0x10000];
Change rig_log[LOG_ROOM];
Sound rig_sounds[LOG_ROOM];
Row rig_rows[ROWS];

static int last_drawn;            /* a scanline */
static uint16_t called_interrupt; /* since then */

static uint8_t next_random(void) {
    uint64_t z = rig.random_state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    rig.draws++;
    return (uint8_t)((z ^ z >> 31) >> 56);
}

static void add_sound(uint8_t kind, uint8_t value) {
    if (rig.sounds < LOG_ROOM)
        rig_sounds[rig.sounds++] = (Sound){rig.frame, rig.changes, kind, value, {0}};
}

/* The game leaves each effect in a latch for the vertical blank. That is in the zero page, which
 * cannot be watched, so the rig empties it on every scanline and before each logged write. */
static void empty_latch(void) {
    if (!rig.latch)
        return;
    uint8_t effect = MEMORY_mem[rig.latch];
    if (effect == NO_EFFECT) {
        rig.handing_back = 0;
    } else if (!rig.handing_back) {
        add_sound(SOUND_EFFECT, rig.held_effect = effect);
        MEMORY_mem[rig.latch] = NO_EFFECT;
    }
}

/* The vertical blank then finds what it would have found. */
static void hand_latch_back(void) {
    empty_latch();
    if (!rig.latch || MEMORY_mem[rig.muted])
        return;
    MEMORY_mem[rig.latch] = rig.held_effect;
    rig.held_effect = NO_EFFECT;
    rig.handing_back = 1;
}

void rig_log_sound(uint8_t kind, uint8_t value) {
    empty_latch();
    add_sound(kind, value);
}

static void notify(uint16_t address) {
    empty_latch();
    rig.on_watch(address);
}

static void log_change(uint16_t address, uint8_t value) {
    empty_latch();
    uint16_t beam = (uint16_t)(2 * ANTIC_ypos + (ANTIC_ypos == last_drawn));
    if (rig.changes < LOG_ROOM)
        rig_log[rig.changes++] = (Change){rig.frame, address, beam, value, {0}};
}

uint8_t __wrap_MEMORY_HwGetByte(uint16_t address, int no_side_effects) {
    if (address < FIRST_CHIP) {
        if (rig_watches[address] & WATCH_READS && !no_side_effects)
            notify(address);
        return MEMORY_mem[address];
    }
    if (address == RANDOM)
        return next_random();
    if (address == RANDOM_MIRROR)
        return 0xff;
    if (address == SKSTAT_MIRROR) {
        rig.polls++;
        if (rig.poke_address)
            MEMORY_mem[rig.poke_address] = rig.poke_value;
    }
    if (address == PAL)
        hand_latch_back();
    return __real_MEMORY_HwGetByte(address, no_side_effects);
}

void __wrap_MEMORY_HwPutByte(uint16_t address, uint8_t value) {
    if (address >= FIRST_CHIP) {
        if (rig_watches[address] & LOG_WRITES) /* a register does not tell its old value */
            log_change(address, value);
        __real_MEMORY_HwPutByte(address, value);
        return;
    }
    if (rig_watches[address] & LOG_WRITES && MEMORY_mem[address] != value)
        log_change(address, value);
    MEMORY_mem[address] = value;
    if (rig_watches[address] & WATCH_WRITES)
        notify(address);
}

void __wrap_CPU_GO(int limit) {
    __real_CPU_GO(limit);
    empty_latch();
}

void __wrap_CPU_NMI(void) {
    called_interrupt = (uint16_t)(MEMORY_mem[VDSLST] | MEMORY_mem[VDSLST + 1] << 8);
    __real_CPU_NMI();
}

void __wrap_GTIA_NewPmScanline(void) {
    __real_GTIA_NewPmScanline();
    last_drawn = ANTIC_ypos;
    rig_rows[last_drawn - FIRST_SCANLINE] = (Row){
        .interrupt = called_interrupt,
        .places = {GTIA_HPOSP0, GTIA_HPOSP1, GTIA_HPOSP2, GTIA_HPOSP3, GTIA_HPOSM0, GTIA_HPOSM1,
                   GTIA_HPOSM2, GTIA_HPOSM3},
        .players = {GTIA_GRAFP0, GTIA_GRAFP1, GTIA_GRAFP2, GTIA_GRAFP3},
        .missiles = GTIA_GRAFM,
    };
    called_interrupt = 0;
}

void __wrap_ANTIC_Frame(int draw) {
    called_interrupt = 0; /* the last was the vertical blank's */
    __real_ANTIC_Frame(draw && rig.drawing);
}
