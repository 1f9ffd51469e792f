//! What sets a Processing sketch apart.

use super::kind::Library;

pub const PROCESSING: Library = Library {
    name: "Processing",
    driver: "_sketch",
    supplied: "mouseX mouseY mousePressed keyPressed keyCode frameCount frameRate width height background fill noFill \
        stroke noStroke strokeWeight rect ellipse circle triangle text textSize textAlign loadImage image pushMatrix popMatrix",
    handlers: "settings setup draw keyPressed keyReleased keyTyped mousePressed mouseReleased mouseClicked mouseMoved \
        mouseDragged",
    two_faced: &["frameRate", "keyPressed", "mousePressed"],
    unsupported: "ambientLight applyMatrix bezier clear delay bezierVertex blend blendMode box brightness camera createGraphics \
        createImage createShape cursor curve curveVertex day directionalLight displayHeight displayWidth filter frameResized fullScreen \
        get hour hue lights loadPixels loadShape loadStrings loadTable minute month mouseWheel noCursor noise noiseDetail noiseSeed \
        noTint P2D P3D pixelDensity pixels pointLight rotateX rotateY rotateZ saturation save saveFrame saveStrings second shape \
        shearX shearY sphere strokeCap strokeJoin textAscent textDescent textLeading texture tint updatePixels year add_library",
};
