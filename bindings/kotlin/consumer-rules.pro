# JNA's native part finds its classes and their members by name.
-keep class com.sun.jna.* { *; }
-keep class * extends com.sun.jna.* { *; }
-dontwarn java.awt.**

# JNA reads each structure's field order from an annotation, and binds each native method by its name.
-keepattributes RuntimeVisibleAnnotations
-keep,includedescriptorclasses class dreamduel.*UniffiLib { native <methods>; }
