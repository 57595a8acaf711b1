"""Bakes Blender's Voronoi distance to edge, and saves it as a PNG.

usage: blender --background --factory-startup --python bake_voronoi.py -- OUTPUT
"""

import sys

import bpy  # type: ignore[import]

SIDE: int = 2048
CELLS: int = 32


def bake(output: str) -> None:
    """Takes the quickest way that Blender has: one sample of an emission, with no margin."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_plane_add()
    material = bpy.data.materials.new("voronoi")
    material.use_nodes = True
    bpy.context.object.data.materials.append(material)

    nodes, links = material.node_tree.nodes, material.node_tree.links
    voronoi = nodes.new("ShaderNodeTexVoronoi")
    voronoi.voronoi_dimensions = "2D"
    voronoi.feature = "DISTANCE_TO_EDGE"
    voronoi.inputs["Scale"].default_value = CELLS
    links.new(voronoi.outputs["Distance"], nodes["Material Output"].inputs["Surface"])
    image = bpy.data.images.new("baked", SIDE, SIDE)
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = image

    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 1
    scene.cycles.use_denoising = False
    bpy.ops.object.bake(type="EMIT", margin=0)
    image.filepath_raw = output
    image.file_format = "PNG"
    image.save()


bake(sys.argv[-1])
