# A catalog of the arcade's shop. Prices are in coins. `enabled: false` switches off any part of it.
catalog-id: prizes
requires-mods: []
categories:
  - id: treats
    name: Treats
    icon: minecraft:cake
    subcategories:
      - name: Treats
        items:
          - {type: item, id: minecraft:cookie, quantity: 8, price: 10}
          - {type: item, id: minecraft:sweet_berries, quantity: 16, price: 15}
          - {type: item, id: minecraft:bread, quantity: 8, price: 20}
          - {type: item, id: minecraft:melon_slice, quantity: 16, price: 20}
          - {type: item, id: minecraft:cake, quantity: 1, price: 40}
          - {type: item, id: minecraft:golden_carrot, quantity: 8, price: 120}
          - {type: item, id: minecraft:golden_apple, quantity: 1, price: 400}
          - {type: item, id: minecraft:enchanted_golden_apple, quantity: 1, price: 12000}
  - id: treasure
    name: Treasure
    icon: minecraft:diamond
    subcategories:
      - name: Gems
        items:
          - {type: item, id: minecraft:lapis_lazuli, quantity: 8, price: 60}
          - {type: item, id: minecraft:amethyst_shard, quantity: 4, price: 80}
          - {type: item, id: minecraft:diamond, quantity: 1, price: 300}
          - {type: item, id: minecraft:netherite_ingot, quantity: 1, price: 5000}
      - name: Gadgets
        items:
          - {type: item, id: minecraft:firework_rocket, quantity: 16, price: 75}
          - {type: item, id: minecraft:spyglass, quantity: 1, price: 90}
          - {type: item, id: minecraft:name_tag, quantity: 1, price: 200}
          - {type: item, id: minecraft:ender_pearl, quantity: 4, price: 240}
          - {type: item, id: minecraft:experience_bottle, quantity: 16, price: 400}
          - {type: item, id: minecraft:music_disc_cat, quantity: 1, price: 750}
      - name: Grand prizes
        items:
          - {type: item, id: minecraft:shulker_box, quantity: 1, price: 3000}
          - {type: item, id: minecraft:trident, quantity: 1, price: 7500}
          - {type: item, id: minecraft:totem_of_undying, quantity: 1, price: 10000}
          - {type: item, id: minecraft:beacon, quantity: 1, price: 25000}
          - {type: item, id: minecraft:elytra, quantity: 1, price: 50000}
  - id: pokemon
    name: Creatures
    icon: minecraft:turtle_egg
    subcategories:
      - name: Creatures
        items:
          - {type: pokemon, id: croupier:bloop, level: 5, rarity: common, price: 300}
          - {type: pokemon, id: croupier:nibble, level: 5, rarity: common, price: 300}
          - {type: pokemon, id: croupier:chirrup, level: 5, rarity: common, price: 300}
          - {type: pokemon, id: croupier:bumbo, level: 5, rarity: uncommon, price: 1500}
          - {type: pokemon, id: croupier:inkle, level: 5, rarity: uncommon, price: 1500}
          - {type: pokemon, id: croupier:cinder, level: 5, rarity: rare, price: 7500}
          - {type: pokemon, id: croupier:stella, level: 50, shiny: true, rarity: ultra-rare, price: 250000}
