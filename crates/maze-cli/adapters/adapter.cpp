#include "level.hpp" // yours
#include <iostream>
#include <nlohmann/json.hpp>

int main() {
    Level level;
    for (std::string line; std::getline(std::cin, line);) {
        auto request = nlohmann::json::parse(line);
        if (request["op"] == "map") level = Level{request["rows"].get<std::vector<std::string>>()};
        if (request["op"] == "set") level.set(request["at"], request["tile"].get<std::string>()[0]);
        if (request["op"] != "find") continue;
        auto path = level.find(request["from"], request["to"]);
        std::cout << "{\"path\":" << (path.empty() ? nullptr : nlohmann::json(path)) << "}" << std::endl;
    }
}
