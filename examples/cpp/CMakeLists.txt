cmake_minimum_required(VERSION 3.16)
project(play CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(dreamduel 1 REQUIRED)

add_executable(play play.cpp)
target_link_libraries(play PRIVATE dreamduel::dreamduel)

add_executable(play-static play.cpp)
target_link_libraries(play-static PRIVATE dreamduel::static)
