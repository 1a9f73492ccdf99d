// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Example",
    platforms: [.macOS(.v11)],
    dependencies: [.package(path: "../../dist/Dreamduel")],
    targets: [.executableTarget(name: "Example", dependencies: ["Dreamduel"], path: "Sources")]
)
