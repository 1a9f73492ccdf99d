cmake_minimum_required(VERSION 3.16)
project(play C)

find_package(dreamduel 1 REQUIRED)

add_executable(play play.c)
target_link_libraries(play PRIVATE dreamduel::dreamduel)

add_executable(play-static play.c)
target_link_libraries(play-static PRIVATE dreamduel::static)
