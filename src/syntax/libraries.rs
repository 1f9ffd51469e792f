//! What sets each kind of program that draws apart.

/// What a kind of program gets that plain Python does not have.
pub struct Library {
    pub name: &'static str,
    /// The module whose import makes a program one of its kind.
    pub module: Option<&'static str>,
    /// The worker's module that gets it ready with `install`, and is given its names with `play` when its top level
    /// has run.
    pub driver: &'static str,
    /// Whether its programs go on for as long as there are frames.
    pub is_endless: bool,
    /// Whether a key that is held goes down again and again.
    pub repeats_keys: bool,
    /// The names that are most often misspelt, with spaces between.
    pub supplied: &'static str,
    /// Likewise, those that come after a dot.
    pub members: &'static str,
    /// The functions that it calls, if the program defines them.
    pub handlers: &'static str,
    /// Names that can be both read and called.
    pub two_faced: &'static [&'static str],
    /// Those of the real library that Playtrace lacks.
    pub unsupported: &'static str,
}

const PLAIN: Library = Library {
    name: "",
    module: None,
    driver: "",
    is_endless: false,
    repeats_keys: false,
    supplied: "",
    members: "",
    handlers: "",
    two_faced: &[],
    unsupported: "",
};

pub const PROCESSING: Library = Library {
    name: "Processing",
    driver: "_sketch",
    is_endless: true,
    supplied: "mouseX mouseY mousePressed keyPressed keyCode frameCount frameRate width height background fill noFill \
        stroke noStroke strokeWeight rect ellipse circle triangle text textSize textAlign loadImage image pushMatrix popMatrix",
    handlers: "settings setup draw keyPressed keyReleased keyTyped mousePressed mouseReleased mouseClicked mouseMoved \
        mouseDragged mouseWheel",
    two_faced: &["frameRate", "keyPressed", "mousePressed"],
    unsupported: "add_library ambient ambientLight beginCamera beginContour beginRaw beginRecord binary blend \
        blendMode box camera clip copy createInput createOutput createReader createShape createWriter \
        directionalLight emissive endCamera endContour endRaw endRecord frameResized frustum hint lightFalloff \
        lights lightSpecular loadJSONArray loadJSONObject loadShader loadShape loadTable loadXML matchAll modelX \
        modelY modelZ nfc nfp nfs noClip noLights normal ortho P3D parseJSONArray parseJSONObject parseXML \
        perspective pointLight printArray PShader PShape resetShader rotateX rotateY rotateZ saveBytes saveJSONArray \
        saveJSONObject saveTable saveXML screenX screenY screenZ selectFolder selectInput selectOutput shader shape \
        shapeMode shininess specular sphere sphereDetail spotLight textMode texture textureMode textureWrap unbinary \
        unhex",
    ..PLAIN
};

pub const TURTLE: Library = Library {
    name: "turtle",
    module: Some("turtle"),
    driver: "_turtle_loop",
    repeats_keys: true,
    members: "Screen Turtle backward begin_fill bgcolor circle color done end_fill exitonclick fillcolor \
        forward goto hideturtle left listen mainloop onkey onkeypress pencolor pendown pensize penup right setheading \
        shape speed write xcor ycor",
    ..PLAIN
};

pub const PYGAME_ZERO: Library = Library {
    name: "Pygame Zero",
    module: Some("pgzrun"),
    driver: "pgzero.game",
    is_endless: true,
    supplied: "Actor Rect ZRect animate clock images keyboard keymods keys mouse music screen sounds tone",
    members: "angle blit bottom center circle clear collidepoint colliderect draw fill filled_circle filled_rect image left \
        play pos rect right schedule schedule_interval schedule_unique text top",
    handlers: "draw update on_key_down on_key_up on_mouse_down on_mouse_up on_mouse_move on_music_end",
    ..PLAIN
};

pub const PYGAME: Library = Library {
    name: "pygame",
    module: Some("pygame"),
    driver: "_pygame_loop",
    members: "Clock KEYDOWN KEYUP QUIT Rect Surface blit center circle collidepoint colliderect display draw event fill \
        flip get_pressed get_rect init load rect render set_caption set_mode tick update",
    ..PLAIN
};
