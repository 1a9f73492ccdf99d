package dreamduel

import com.sun.jna.Memory
import com.sun.jna.Structure
import java.lang.reflect.Field

/**
 * The base of UniFFI's `RustBuffer`. JNA would find its fields by reflection, and give each one native memory for the
 * collector to free, which costs more than the engine's own work.
 */
internal abstract class UniffiBufferStructure : Structure() {
    override fun getFieldList(): MutableList<Field> = ArrayList(FIELDS)

    override fun autoAllocate(size: Int): Memory = BLOCKS.get()!!.next()

    override fun read() {
        val memory = pointer
        with(this as RustBuffer) {
            capacity = memory.getLong(0)
            len = memory.getLong(8)
            data = memory.getPointer(16)
        }
    }

    override fun write() {
        val memory = pointer
        with(this as RustBuffer) {
            memory.setLong(0, capacity)
            memory.setLong(8, len)
            memory.setPointer(16, data)
        }
    }

    /** The fields are in native memory only as they cross, so a block is free again once its call has returned. */
    private class Blocks {
        /** Many more than the buffers of one call. */
        private val blocks = Array(16) { Memory(24).apply { clear() } }
        private var last = 0

        fun next(): Memory {
            last = (last + 1) % blocks.size
            return blocks[last]
        }
    }

    private companion object {
        // Android has no `withInitial` before API 26.
        val BLOCKS = object : ThreadLocal<Blocks>() {
            override fun initialValue() = Blocks()
        }
        val FIELDS: List<Field> = listOf("capacity", "len", "data").map(RustBuffer::class.java::getField)
    }
}
