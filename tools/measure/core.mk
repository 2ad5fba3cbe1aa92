# Builds the extension a file at a time, so that a small change is quick to build again. Give it
# PYTHON and CFLAGS, from the root of a scratch copy.
INCLUDE := $(shell $(PYTHON) -c "import sysconfig; print(sysconfig.get_path('include'))")
OBJECTS := $(patsubst %.c,%.o,$(sort $(shell find native -name '*.c')) binding.c)
EXPOSED := $(addprefix native/,$(shell grep -o '[a-z_]*/[a-z_]*\.h' native/build.py))

atari_port/core/_native.abi3.so: $(OBJECTS)
	gcc -shared $(CFLAGS) $^ -o $@

%.o: %.c
	gcc -c -MMD -fPIC -fvisibility=hidden $(CFLAGS) -Inative -I$(INCLUDE) $< -o $@

binding.c: $(EXPOSED)
	$(PYTHON) -c "from native.build import ffi; ffi.emit_c_code('$@')"
	touch $@

-include $(OBJECTS:.o=.d)
