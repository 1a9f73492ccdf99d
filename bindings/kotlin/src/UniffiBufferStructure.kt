package dreamduel

import com.sun.jna.Structure
import java.lang.reflect.Field

/**
 * The base of UniFFI's `RustBuffer`. JNA would look up its fields by reflection whenever one is made, and again to read
 * or write it, which costs more than the engine's own work.
 */
internal abstract class UniffiBufferStructure : Structure() {
    override fun getFieldList(): MutableList<Field> = ArrayList(FIELDS)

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

    private companion object {
        val FIELDS: List<Field> = listOf("capacity", "len", "data").map(RustBuffer::class.java::getField)
    }
}
