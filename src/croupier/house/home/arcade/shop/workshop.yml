# Everything that the recipes of /craft need. Keep a crafted coin dearer than one coin.
catalog-id: workshop
requires-mods: []
categories:
  - id: workshop
    name: Workshop
    icon: minecraft:iron_ingot
    subcategories:
      - name: Materials
        items:
          - {type: item, id: minecraft:iron_ingot, quantity: 1, price: 10}
          - {type: item, id: minecraft:iron_nugget, quantity: 4, price: 5}
          - {type: item, id: minecraft:gold_ingot, quantity: 1, price: 25}
          - {type: item, id: minecraft:emerald, quantity: 1, price: 40}
          - {type: item, id: minecraft:oak_planks, quantity: 4, price: 4}
          - {type: item, id: minecraft:glass, quantity: 1, price: 2}
          - {type: item, id: minecraft:redstone, quantity: 1, price: 5}
          - {type: item, id: minecraft:leather, quantity: 4, price: 12}
          - {type: item, id: cobblemon:relic_coin, quantity: 1, price: 5}
          - {type: item, id: cobblemon:relic_coin_pouch, quantity: 1, price: 45}
      - name: Dyes
        items:
          - {type: item, id: minecraft:pink_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:red_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:orange_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:yellow_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:green_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:light_blue_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:blue_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:purple_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:brown_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:black_dye, quantity: 1, price: 3}
          - {type: item, id: minecraft:white_dye, quantity: 1, price: 3}
